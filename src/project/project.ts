/** Source text by path. Paths are relative, with forward slashes: `main.ts`, `lib/enemy.ts`. */
export type Files = Record<string, string>;

/** Pictures, sounds, fonts and data by path. */
export type Assets = Record<string, Uint8Array>;

export interface Code {
  /** The file that starts the game. */
  entry: string;
  files: Files;
}

/** Never changed in place: an edit makes a new one, which shares what did not change. */
export interface Project extends Code {
  /** Empty for the draft of a starter, which goes by its template's title. */
  name: string;
  /** The folder in `templates/` that it began from. */
  template: string;
  /** The bug hunt whose code this is. Only that exercise is checked on it. */
  hunt?: string;
  assets: Assets;
}

export const MAIN_FILE = "main.ts";
export const BLANK_TEMPLATE = "blank";

export function starterProject(template: string, source: string): Project {
  return { name: "", template, entry: MAIN_FILE, files: { [MAIN_FILE]: source }, assets: {} };
}

export function sameFiles(a: Files, b: Files): boolean {
  const paths = Object.keys(a);
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === b[path]);
}
