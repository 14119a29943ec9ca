// A game's own page: the HTML file that it came with, and what that loads.

import { tagsIn, type Tag } from "./html.ts";
import { fileAt, holdsEngine, isEngineAddress, isEngineCopy } from "./imports.ts";
import { isPagePath, isSourcePath, isStylePath } from "./paths.ts";
import { applyEdits } from "./problem.ts";
import type { Code, Files } from "./project.ts";

/** Where a script or a style sheet comes from. */
export type Loaded =
  | { from: "file"; path: string }
  | { from: "page"; start: number; text: string }
  | { from: "engine" }
  /** The network, or a file that the project lacks. */
  | { from: "nowhere"; address: string };

export type Script = Loaded & { tag: Tag; isModule: boolean };
export type StyleSheet = Loaded & { tag: Tag };

const JAVASCRIPT = /^(?:module|(?:text|application)\/(?:x-)?(?:java|ecma)script\b.*|)$/;
const MODULE_SYNTAX =
  /^[ \t]*(?:import(?:\s*["'{*]|[ \t]+[\w$]+\s*(?:,|from\b))|export\s+(?:[{*]|default|const|let|var|function|class|async))/m;

function inPage({ content }: Tag): Loaded {
  return { from: "page", start: content?.start ?? 0, text: content?.text ?? "" };
}

function scriptSource(tag: Tag, page: string, files: Files): Loaded {
  const address = tag.attributes.src?.value.trim();
  if (address === undefined) {
    return holdsEngine(tag.content?.text ?? "") ? { from: "engine" } : inPage(tag);
  }
  const path = fileAt(address, page, files);
  if (path !== undefined && isSourcePath(path)) {
    return isEngineCopy(path, files[path] ?? "") ? { from: "engine" } : { from: "file", path };
  }
  return isEngineAddress(address) ? { from: "engine" } : { from: "nowhere", address };
}

/** TypeScript or an `import` cannot be a plain script: some bundler made a module of it. */
function needsBundler(source: Loaded, files: Files): boolean {
  if (source.from !== "file" && source.from !== "page") return false;
  if (source.from === "file" && /ts$/i.test(source.path)) return true;
  const text = source.from === "page" ? source.text : (files[source.path] ?? "");
  return MODULE_SYNTAX.test(text.replace(/^[ \t]*\/\*[^]*?(?:\*\/|$(?!\s))/gm, ""));
}

/** The scripts that a browser would run, in the page's order. */
export function scriptsOf(page: string, files: Files): Script[] {
  return tagsIn(files[page] ?? "").flatMap((tag) => {
    const type = tag.attributes.type?.value.trim().toLowerCase() ?? "";
    if (tag.name !== "script" || tag.attributes.nomodule || !JAVASCRIPT.test(type)) return [];
    const source = scriptSource(tag, page, files);
    return [{ ...source, tag, isModule: type === "module" || needsBundler(source, files) }];
  });
}

export function styleSheetsOf(page: string, files: Files): StyleSheet[] {
  return tagsIn(files[page] ?? "").flatMap((tag): StyleSheet[] => {
    if (tag.name === "style") return [{ ...inPage(tag), tag }];
    if (tag.name !== "link" || tag.attributes.rel?.value.toLowerCase() !== "stylesheet") return [];
    const address = tag.attributes.href?.value.trim() ?? "";
    const path = fileAt(address, page, files);
    const found = path !== undefined && isStylePath(path);
    return [found ? { from: "file", path, tag } : { from: "nowhere", address, tag }];
  });
}

/** The page in which the game runs: the entry itself, or the one that loads it. */
export function pageOf({ entry, files }: Code): string | undefined {
  if (isPagePath(entry)) return entry;
  const loadsEntry = (page: string): boolean =>
    scriptsOf(page, files).some((script) => script.from === "file" && script.path === entry);
  return Object.keys(files).filter(isPagePath).sort().find(loadsEntry);
}

/** How the file or page `from` names the file `to`. */
export function addressFrom(from: string, to: string): string {
  const [folders, parts] = [from.split("/").slice(0, -1), to.split("/")];
  while (folders.length > 0 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return ("../".repeat(folders.length) || "./") + parts.join("/");
}

/** The files, with each page loading `to` where it loaded `from`. */
export function withPagesLoading(files: Files, from: string, to: string): Files {
  const pages = Object.keys(files).filter(isPagePath);
  const mended = pages.map((page) => {
    const edits = [...scriptsOf(page, files), ...styleSheetsOf(page, files)].flatMap((loaded) => {
      const name = loaded.tag.name === "script" ? "src" : "href";
      const attribute = loaded.tag.attributes[name];
      if (!attribute || loaded.from !== "file" || loaded.path !== from) return [];
      return [{ ...attribute, text: `${name}="${encodeURI(addressFrom(page, to))}"` }];
    });
    return [page, applyEdits(files[page] ?? "", edits)];
  });
  return { ...files, ...Object.fromEntries(mended) };
}
