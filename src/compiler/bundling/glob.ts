// Vite's `import.meta.glob`. Files are matched now; assets, which the compiler never sees, as the
// game starts.

import { resolveImport } from "../../project/imports.ts";
import { folderOf, normalizePath } from "../../project/paths.ts";
import type { Files } from "../../project/project.ts";
import { PAGE_HOST } from "../../protocol/page-host.ts";

export interface Glob {
  patterns: string[];
  eager?: unknown;
  import?: unknown;
  query?: unknown;
  as?: unknown;
}

const WILDCARDS: Record<string, string> = {
  "**/": "(?:.*/)?",
  "**": ".*",
  "*": "[^/]*",
  "?": "[^/]",
  "{": "(?:",
  ",": "|",
  "}": ")",
};

/** `written` leads each key, and stands for the project's `folder`. */
function parsePattern(
  pattern: string,
  importer: string,
): Record<"written" | "folder" | "rest", string> {
  const written = folderOf(pattern.replace(/[*?{[].*/s, ""));
  const base = written.startsWith(".") ? folderOf(importer) + written : written;
  const rest = pattern
    .slice(written.length)
    .replace(/\{[^{}]*\}|\[[\w-]+\]|\*\*\/?|[^\w/]/g, (token) => {
      if (/^\[./.test(token)) return token;
      if (!/^\{./.test(token)) return /^[*?]/.test(token) ? WILDCARDS[token]! : `\\${token}`;
      return token.replace(/\W/g, (sign) => WILDCARDS[sign] ?? `\\${sign}`);
    });
  return { written, folder: (normalizePath(base) ?? "").replace(/.$/s, "$&/"), rest: `^${rest}$` };
}

/** The text of a module whose default export is what the call gives. */
export function globModule(glob: Glob, importer: string, files: Files): string {
  const parse = (pattern: string): ReturnType<typeof parsePattern> =>
    parsePattern(pattern.replace(/^!/, ""), importer);
  const wanted = glob.patterns.filter((pattern) => !pattern.startsWith("!")).map(parse);
  const unwanted = glob.patterns.filter((pattern) => pattern.startsWith("!")).map(parse);
  const query = String(glob.query ?? glob.as ?? "").replace(/^\??(?=.)/, "?");
  const name = glob.import ?? (glob.as === undefined ? undefined : "default");
  const pick = name === undefined ? "" : `[${JSON.stringify(name)}]`;
  const fits = (path: string, { folder, rest }: (typeof wanted)[number]): boolean =>
    path.startsWith(folder) && new RegExp(rest).test(path.slice(folder.length));

  const paths = Object.keys(files).filter(
    (path) =>
      path !== importer &&
      wanted.some((pattern) => fits(path, pattern)) &&
      !unwanted.some((pattern) => fits(path, pattern)) &&
      resolveImport(`/${path}${query}`, importer, files) !== null,
  );
  const specifiers = paths.map((path) => JSON.stringify(`/${path}${query}`));
  const modules = paths.map((path, index) => {
    const load = `() => import(${specifiers[index]}).then((module) => module${pick})`;
    return `[${JSON.stringify(path)}, ${glob.eager ? `module${index}${pick}` : load}]`;
  });
  const imports = specifiers.map((specifier, n) => `import * as module${n} from ${specifier};\n`);
  return `${glob.eager ? imports.join("") : ""}
const [wanted, unwanted, query] = ${JSON.stringify([wanted, unwanted, query])};
const fits = (path) => ({ folder, rest }) =>
  path.startsWith(folder) && new RegExp(rest).test(path.slice(folder.length));
function asset(path) {
  if (query === "?raw") return { default: ${PAGE_HOST}.read(path) };
  if (query !== "" || !path.endsWith(".json")) return { default: encodeURI("/" + path) };
  const data = JSON.parse(${PAGE_HOST}.read(path));
  return { ...data, default: data };
}
const assets = ${PAGE_HOST}.assets
  .filter((path) => wanted.some(fits(path)) && !unwanted.some(fits(path)))
  .map((path) => [path, ${glob.eager ? "" : "async () => "}asset(path)${pick}]);
const found = [...assets, ${modules.join(", ")}].sort(([a], [b]) => (a < b ? -1 : +(a > b)));
export default Object.fromEntries(found.map(([path, value]) => {
  const { written, folder } = wanted.find(fits(path));
  return [written + path.slice(folder.length), value];
}));`;
}
