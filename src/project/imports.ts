import { isSourcePath, normalizePath } from "./paths.ts";
import type { Files } from "./project.ts";

/** What an `import` means. `engine-globals` is `kaplay/global`, which holds types only. */
export type ImportTarget =
  | { kind: "engine" }
  | { kind: "engine-globals" }
  | { kind: "kit" }
  | { kind: "file"; path: string };

const ENGINE = "(?:kaplay|kaboom)";
const VERSION = "(?:@[^/]*)?";
const ADDRESS = /^(?:https?:)?\/\//i;
const PACKAGE = new RegExp(`^(?:npm:)?${ENGINE}${VERSION}(?:/|$)`, "i");
const PACKAGE_IN_PATH = new RegExp(`/${ENGINE}${VERSION}(?:/|$)`, "i");
/** `kaplay.mjs`, `kaplay.min.js`, `kaplay-3001.0.19.js`; not `kaplay-helpers.js`. */
const ENGINE_FILE = new RegExp(
  `(?:^|/)${ENGINE}(?:[-@.]v?\\d[\\d.]*)?(?:\\.(?:min|esm))*\\.[cm]?js$`,
  "i",
);
const GLOBALS = new RegExp(`${ENGINE}${VERSION}/(?:.*/)?global(?:\\.[\\w.]+)?$`, "i");
const KIT = /^(?:\.{0,2}\/)+common(?:\.[jt]s)?$/i;
const RELATIVE = /^(?:\.{1,2}(?:\/|$)|\/)/;
const EXTENSIONS = [".ts", ".js", ".mts", ".mjs"];

/** Whether a file is named as a copy of the engine is. The bundled engine stands in for it. */
export function isEngineFile(path: string): boolean {
  return ENGINE_FILE.test(path);
}

function findFile(files: Files, wanted: string): string | undefined {
  const folder = wanted === "" ? "" : `${wanted}/`;
  const candidates = [
    wanted,
    // TypeScript projects import `./enemy.js` and mean `enemy.ts`.
    wanted.replace(/\.(m?)js$/i, ".$1ts"),
    ...EXTENSIONS.map((extension) => wanted + extension),
    ...EXTENSIONS.map((extension) => `${folder}index${extension}`),
    `${wanted}.d.ts`,
  ].filter(isSourcePath);
  const exact = candidates.find((candidate) => Object.hasOwn(files, candidate));
  if (exact !== undefined) return exact;
  // Code from Windows and macOS was never told that case matters.
  const byLowerCase = new Map(Object.keys(files).map((path) => [path.toLowerCase(), path]));
  return candidates.map((candidate) => byLowerCase.get(candidate.toLowerCase())).find(Boolean);
}

/** What `specifier` means in the file `importer`. Null when it cannot be imported. */
export function resolveImport(
  specifier: string,
  importer: string,
  files: Files,
): ImportTarget | null {
  const path = specifier.replace(/[?#].*/, "");
  const engine: ImportTarget = { kind: GLOBALS.test(path) ? "engine-globals" : "engine" };
  if (PACKAGE.test(path) || isEngineFile(path)) return engine;
  if (ADDRESS.test(path)) return PACKAGE_IN_PATH.test(path) ? engine : null;
  if (!RELATIVE.test(path)) return null;

  const wanted = normalizePath(path.startsWith("/") ? path : `${importer}/../${path}`);
  const file = wanted === null ? undefined : findFile(files, wanted);
  if (file !== undefined) return isEngineFile(file) ? engine : { kind: "file", path: file };
  if (KIT.test(path)) return { kind: "kit" };
  return isEngineFile(`${path}.js`) || /\/node_modules\/kaplay(?:\/|$)/.test(path) ? engine : null;
}
