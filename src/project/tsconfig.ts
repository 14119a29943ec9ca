// The part of a game's own tsconfig.json that Recreo follows: how strict it is, and its aliases.

import * as v from "valibot";
import type { Files } from "./project.ts";

export const TSCONFIG = "tsconfig.json";

const flag = v.optional(v.boolean());
const Schema = v.pipe(
  v.string(),
  // It may have comments, and commas before closing brackets.
  v.transform((text) => text.replace(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, "$1")),
  v.transform((text) => text.replace(/,(?=\s*[}\]])/g, "")),
  v.parseJson(),
  v.object({
    extends: v.optional(v.unknown()),
    compilerOptions: v.object({
      strict: flag,
      noImplicitAny: flag,
      strictNullChecks: flag,
      strictPropertyInitialization: flag,
      baseUrl: v.optional(v.string()),
      paths: v.optional(v.record(v.string(), v.array(v.string()))),
    }),
  }),
);

export interface Settings {
  /** Options of TypeScript's that differ from Recreo's own. */
  leniency: Record<string, false>;
  /** From a name, which may end in `*`, to a path from the folder of the tsconfig.json. */
  aliases: Record<string, string>;
}

/** What cannot be read sets nothing. */
export function readSettings(text: string | undefined): Settings {
  const parsed = v.safeParse(Schema, text);
  if (!parsed.success) return { leniency: {}, aliases: {} };
  const { baseUrl = ".", paths = {}, ...flags } = parsed.output.compilerOptions;
  // What it extends is not at hand, and is nearly always strict.
  const strict = flags.strict ?? parsed.output.extends !== undefined;
  const off = Object.entries({ ...flags, strict }).filter(([, value]) => value === false);
  const aliases = Object.entries(paths).flatMap(([name, [path]]) =>
    path === undefined ? [] : [[name, `${baseUrl}/${path}`.replace(/^(?:\.?\/)*/, "./")]],
  );
  return {
    leniency: Object.fromEntries(off.map(([name]) => [name, false])),
    aliases: Object.fromEntries(aliases),
  };
}

export const settingsOf = (files: Files): Settings => readSettings(files[TSCONFIG]);

/** A tsconfig.json with only these settings. Undefined when there are none. */
export function writeSettings({ leniency, aliases }: Settings): string | undefined {
  const paths = Object.entries(aliases).map(([name, path]) => [name, [path]]);
  if (paths.length === 0 && Object.keys(leniency).length === 0) return undefined;
  const mapping = paths.length > 0 && { paths: Object.fromEntries(paths) };
  const compilerOptions = { strict: true, ...leniency, ...mapping };
  return `${JSON.stringify({ compilerOptions }, null, 2)}\n`;
}
