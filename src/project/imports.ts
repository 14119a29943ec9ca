import { tagsIn } from "./html.ts";
import {
  decoded,
  extensionOf,
  folderOf,
  isPagePath,
  isSourcePath,
  isStylePath,
  mediaTypeOf,
  normalizePath,
} from "./paths.ts";
import type { Files } from "./project.ts";
import { settingsOf } from "./tsconfig.ts";

/** What an `import` means. `engine-globals` is `kaplay/global`, which holds types only. */
export type ImportTarget =
  | { kind: "engine" }
  | { kind: "engine-globals" }
  | { kind: "kit" }
  /** Code, styles or JSON among the project's files. */
  | { kind: "file"; path: string }
  /** An asset, which may not exist; or a file that is imported for its text. */
  | { kind: "asset"; path: string; as: "url" | "text" | "json" };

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

const OWN_CODE =
  /\b(?:import|require)\b|\b(?:kaplay|kaboom|add\w*)\s*\(|\b(?:function|class|const|let|var)\s+[\w${[]/;

/** Whether it is a build with Kaplay or Kaboom inside, told by the engine's shader template. */
export function holdsEngine(source: string): boolean {
  return source.includes("{{user}}") && source.includes("def_frag");
}

export function hasEngineName(path: string): boolean {
  return ENGINE_FILE.test(path);
}

/**
 * Whether the bundled engine stands in for this file. Many games keep code of their own in a
 * `kaboom.js`; a copy that is empty or was never downloaded has none.
 */
export function isEngineCopy(path: string, source: string): boolean {
  return hasEngineName(path) && (holdsEngine(source) || !OWN_CODE.test(source));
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
    `${wanted}.json`,
  ].filter((path) => isSourcePath(path) || isStylePath(path) || extensionOf(path) === "json");
  const exact = candidates.find((candidate) => Object.hasOwn(files, candidate));
  if (exact !== undefined) return exact;
  // Code from Windows and macOS was never told that case matters.
  const byLowerCase = new Map(Object.keys(files).map((path) => [path.toLowerCase(), path]));
  return candidates.map((candidate) => byLowerCase.get(candidate.toLowerCase())).find(Boolean);
}

/** The file that `address` means in the page or style sheet at `from`, where no `./` is needed. */
export function fileAt(address: string, from: string, files: Files): string | undefined {
  if (ADDRESS.test(address)) return undefined;
  const path = decoded(address.replace(/[?#].*/s, ""));
  const folder = folderOf(from);
  // A leading slash is the folder that was served, which is seldom other than these.
  const bases = path.startsWith("/") ? [folder, ""] : [folder];
  return [...bases, `${folder}public/`]
    .flatMap((base) => normalizePath(base + path) ?? [])
    .map((wanted) => findFile(files, wanted))
    .find(Boolean);
}

function importMapOf(html: string): Record<string, unknown> {
  const map = tagsIn(html).find(({ attributes }) => attributes.type?.value === "importmap");
  try {
    return { ...JSON.parse(map?.content?.text ?? "{}").imports };
  } catch {
    return {};
  }
}

/** What tsconfig.json or a page's import map makes of a bare name, as an address from the project's root. */
function mapped(name: string, files: Files): string | undefined {
  for (const [alias, path] of Object.entries(settingsOf(files).aliases)) {
    const [start = "", end] = alias.split("*");
    const fits = end === undefined ? name === alias : name.startsWith(start);
    if (fits && start !== "") return `/${path.replace("*", () => name.slice(start.length))}`;
  }
  for (const [page, html] of Object.entries(files)) {
    if (!isPagePath(page) || !html.includes("importmap")) continue;
    for (const [key, to] of Object.entries(importMapOf(html))) {
      const fits = key.endsWith("/") ? name.startsWith(key) : name === key;
      if (!fits || typeof to !== "string") continue;
      const address = to + name.slice(key.length);
      return ADDRESS.test(address) ? address : `/${folderOf(page)}${address}`;
    }
  }
  return undefined;
}

/** A game's vite.config is code, which is not run. These are the aliases that it tends to set. */
function aliased(specifier: string, files: Files): ImportTarget | null {
  const [, sign, rest] = /^([@~#$]?)\/?(.*)/s.exec(specifier) ?? [];
  if (sign === "" && !specifier.includes("/")) return null;
  const folders = Object.keys(files).some((path) => path.startsWith("src/")) ? ["src/", ""] : [""];
  const targets = folders.map((folder) => resolveImport(`/${folder}${rest}`, "", files));
  const asset = sign === "" ? undefined : targets.find((target) => target?.kind === "asset");
  return targets.find((target) => target?.kind === "file") ?? asset ?? null;
}

function assetAt(path: string, query: string): ImportTarget | null {
  const type = mediaTypeOf(path);
  if (/[?&]raw\b/.test(query)) return { kind: "asset", path, as: "text" };
  if (type === undefined) return null;
  const isData = extensionOf(path) === "json" && !/[?&]url\b/.test(query);
  // Vite needs a plugin for these, and the usual one gives their text.
  const isShader = /^(?:frag|vert|glsl)$/.test(extensionOf(path)) && query === "";
  return { kind: "asset", path, as: isData ? "json" : isShader ? "text" : "url" };
}

/** What `specifier` means in the file `importer`. Null when it cannot be imported. */
export function resolveImport(
  specifier: string,
  importer: string,
  files: Files,
): ImportTarget | null {
  const path = specifier.replace(/(?!^)[?#].*/s, "");
  const query = specifier.slice(path.length);
  const engine: ImportTarget = { kind: GLOBALS.test(path) ? "engine-globals" : "engine" };
  if (PACKAGE.test(path)) return engine;
  if (ADDRESS.test(path)) return hasEngineName(path) || PACKAGE_IN_PATH.test(path) ? engine : null;
  if (!RELATIVE.test(path)) {
    const address = mapped(path, files);
    if (address !== undefined) return resolveImport(address + query, importer, files);
    return aliased(specifier, files) ?? (hasEngineName(path) ? engine : null);
  }

  const wanted = normalizePath(path.startsWith("/") ? path : `${importer}/../${path}`);
  const file = wanted === null ? undefined : findFile(files, wanted);
  if (/[?&]\w*worker\b/.test(query)) return null;
  if (file !== undefined && /[?&](?:raw|inline)\b/.test(query)) {
    return { kind: "asset", path: file, as: "text" };
  }
  if (file !== undefined && !/[?&]url\b/.test(query)) {
    return isEngineCopy(file, files[file] ?? "") ? engine : { kind: "file", path: file };
  }
  if (KIT.test(path)) return { kind: "kit" };
  const isEngine = hasEngineName(path) || hasEngineName(`${path}.js`);
  if (isEngine || /\/node_modules\/(?:kaplay|kaboom)(?:\/|$)/.test(path)) return engine;
  // As in a browser, `..` at the root stays at the root.
  return assetAt(wanted ?? path.replace(/^(?:\.{0,2}\/)+/, ""), query);
}

/** Whether a `<script src>` that leads to no file of the project is the engine's. */
export function isEngineAddress(address: string): boolean {
  const specifier = ADDRESS.test(address) ? address : `./${address}`;
  return resolveImport(specifier, "", {})?.kind === "engine";
}
