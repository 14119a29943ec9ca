import type { Point } from "../../../templates/play.ts";
import type { Action } from "../../protocol/recording.ts";

export interface Input {
  hold(key: string): void;
  release(key: string): void;
  point(at: Point): void;
  pressPointer(): void;
  releasePointer(): void;
  releaseAll(): void;
}

const NAMED_KEYS = new Map<string, [key: string, code: string]>([
  ["space", [" ", "Space"]],
  ["left", ["ArrowLeft", "ArrowLeft"]],
  ["right", ["ArrowRight", "ArrowRight"]],
  ["up", ["ArrowUp", "ArrowUp"]],
  ["down", ["ArrowDown", "ArrowDown"]],
  ["shift", ["Shift", "ShiftLeft"]],
  ["control", ["Control", "ControlLeft"]],
  ["alt", ["Alt", "AltLeft"]],
]);

/** What a browser reports for the key that Kaplay calls `name`. */
function browserKey(name: string): [key: string, code: string] {
  if (/^[a-z]$/i.test(name)) return [name, `Key${name.toUpperCase()}`];
  if (/^\d$/.test(name)) return [name, `Digit${name}`];
  const capitalised = name.charAt(0).toUpperCase() + name.slice(1);
  return NAMED_KEYS.get(name) ?? [capitalised, capitalised];
}

/** A keyboard and a mouse that reach the game by the same actions as real ones. */
export function createInput(act: (action: Action) => void): Input {
  const held = new Set<string>();
  let pointerDown = false;

  const input: Input = {
    hold(key) {
      if (held.has(key)) return;
      held.add(key);
      act(["keydown", ...browserKey(key), ""]);
    },
    release(key) {
      if (held.delete(key)) act(["keyup", ...browserKey(key), ""]);
    },
    point: ({ x, y }) => act(["mousemove", x, y]),
    pressPointer() {
      pointerDown = true;
      act(["mousedown", 0]);
    },
    releasePointer() {
      if (pointerDown) act(["mouseup", 0]);
      pointerDown = false;
    },
    releaseAll() {
      for (const key of [...held]) input.release(key);
      input.releasePointer();
    },
  };
  return input;
}
