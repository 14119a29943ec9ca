// Learns a game's keys as it asks for them, which finds those in constants and loops too.

import type { KAPLAYCtx } from "kaplay";
import { buttonNames, engineKeys, objectInputOf } from "../kaplay-insides.ts";
import { replace } from "../replace.ts";
import { keyOfCode, keysOfHandler, type Choice } from "./keys.ts";

const KEY_READERS = [
  ...["onKeyDown", "onKeyPress", "onKeyPressRepeat", "onKeyRelease"],
  ...["isKeyDown", "isKeyPressed", "isKeyPressedRepeat", "isKeyReleased"],
] as (keyof KAPLAYCtx)[];
const BUTTON_READERS = [
  ...["onButtonDown", "onButtonPress", "onButtonRelease"],
  ...["isButtonDown", "isButtonPressed", "isButtonReleased"],
] as (keyof KAPLAYCtx)[];

type Handler = (...args: unknown[]) => unknown;
type Reading = (asked: unknown, handler: unknown) => Choice[];

const isHandler = (value: unknown): value is Handler => typeof value === "function";
const namesIn = (asked: unknown): string[] =>
  [asked].flat().filter((name): name is string => typeof name === "string");

function keysRead(asked: unknown, handler: unknown): Choice[] {
  if (isHandler(asked)) return keysOfHandler(asked);
  if (asked === undefined) return keysOfHandler(() => undefined);
  // A handler that is told the key does something different for each.
  const tellsApart = isHandler(handler) && handler.length > 0;
  return tellsApart ? namesIn(asked).map((key) => [key]) : [namesIn(asked)];
}

function buttonsRead(k: KAPLAYCtx, asked: unknown): Choice[] {
  const named = typeof asked === "string" || Array.isArray(asked);
  return (named ? namesIn(asked) : buttonNames(k)).map((name) => {
    const binding = k.getButton(name as never);
    return [...namesIn(binding?.keyboard), ...namesIn(binding?.keyboardCode).map(keyOfCode)];
  });
}

/** Calls `learnt` with all the choices so far, whenever there is a new one. */
export function watchKeys(k: KAPLAYCtx, learnt: (choices: Choice[]) => void): void {
  const choices = new Map<string, Choice>();

  function watched(original: Handler, reading: Reading, ignored: string[] = []): Handler {
    return (...args) => {
      const before = choices.size;
      if (!ignored.includes(args[0] as string)) {
        for (const choice of reading(args[0], args[1])) choices.set(choice.join(" "), choice);
      }
      if (choices.size > before) learnt([...choices.values()]);
      return original(...args);
    };
  }

  const ofObjects = objectInputOf(k);
  for (const name of [...KEY_READERS, ...BUTTON_READERS]) {
    const reading: Reading = KEY_READERS.includes(name)
      ? keysRead
      : (asked) => buttonsRead(k, asked);
    replace(k, name, watched(k[name] as Handler, reading) as never);
    if (!name.startsWith("on")) continue;
    Reflect.set(ofObjects, name, watched(Reflect.get(ofObjects, name), reading, engineKeys(k)));
  }
}
