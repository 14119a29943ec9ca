// The settings in a call of `loadBeep`: from text, and back to text.

import type { SyntaxNode } from "@lezer/common";
import { PLAIN_BEEP, WAVES, type Beep } from "../../catalog/art.ts";
import type { TextEdit } from "../../project/problem.ts";
import { indentAt, type Span } from "../text.ts";
import type { Spelled } from "./spelled.ts";

type Key = keyof Beep;

interface Setting extends Span {
  key: Key;
  value: Beep[Key];
}

const KEYS = Object.keys(PLAIN_BEEP) as Key[];
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)$/;

/** What need not be said is left out, which keeps the line and the link short. */
function printSettings(beep: Beep, keys: Key[]): string[] {
  return keys
    .filter((key) => beep[key] !== PLAIN_BEEP[key])
    .map((key) => `${key}: ${JSON.stringify(beep[key])}`);
}

export function printBeep(beep: Beep): string {
  const settings = printSettings(beep, KEYS);
  return settings.length === 0 ? "{}" : `{ ${settings.join(", ")} }`;
}

function readSetting(text: string, property: SyntaxNode): Setting | undefined {
  const [name, { from, to }] = [property.firstChild, property.lastChild ?? property];
  const key = KEYS.find(
    (one) => name && text.slice(name.from, name.to).replace(/["']/g, "") === one,
  );
  const spelling = text.slice(from, to);
  const wave = WAVES.find((one) => /^["'`]/.test(spelling) && spelling.slice(1, -1) === one);
  const number = NUMBER.test(spelling) ? Number(spelling) : undefined;
  const value = key === "wave" ? wave : number;
  return key && value !== undefined ? { key, value, start: from, end: to } : undefined;
}

function write(text: string, object: SyntaxNode, settings: Setting[], beep: Beep): TextEdit[] {
  const edits = settings
    .filter(({ key, value }) => value !== beep[key])
    .map(({ key, start, end }) =>
      // A wave keeps its quotes.
      key === "wave"
        ? { start: start + 1, end: end - 1, text: beep.wave }
        : { start, end, text: String(beep[key]) },
    );
  const missing = KEYS.filter((key) => !settings.some((setting) => setting.key === key));
  const [added, last] = [printSettings(beep, missing), settings.at(-1)];
  if (added.length === 0) return edits;
  const afterBrace = { start: object.from + 1, end: object.from + 1 };
  if (last === undefined) return [{ ...afterBrace, text: ` ${added.join(", ")} ` }];
  if (text.slice(object.from, last.start).includes("\n")) {
    // At the top, where no comma or comment of another setting is in the way.
    const lines = added.map((setting) => `\n${indentAt(text, last.start)}${setting},`);
    return [{ ...afterBrace, text: lines.join("") }, ...edits];
  }
  return [...edits, { start: last.end, end: last.end, text: `, ${added.join(", ")}` }];
}

/** Undefined unless every setting is a known one, given once, as a plain value. */
export function readBeep(
  text: string,
  name: SyntaxNode,
  object: SyntaxNode | undefined,
): Spelled<Beep> | undefined {
  if (object === undefined) {
    const written = (beep: Beep): TextEdit[] => [
      { start: name.to, end: name.to, text: `, ${printBeep(beep)}` },
    ];
    return { value: PLAIN_BEEP, written };
  }
  if (object.name !== "ObjectExpression") return undefined;
  const properties = object.getChildren("Property");
  const settings = properties.flatMap((property) => readSetting(text, property) ?? []);
  if (new Set(settings.map(({ key }) => key)).size < properties.length) return undefined;
  return {
    value: { ...PLAIN_BEEP, ...Object.fromEntries(settings.map(({ key, value }) => [key, value])) },
    written: (beep) => write(text, object, settings, beep),
  };
}
