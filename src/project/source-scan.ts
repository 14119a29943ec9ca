// Looks at code that may not even parse.

import { parser } from "@lezer/javascript";
import { holdsEngine, resolveImport } from "./imports.ts";
import { MAX_FILES } from "./limits.ts";
import { isSourcePath, isStylePath } from "./paths.ts";
import type { Files } from "./project.ts";

const typescript = parser.configure({ dialect: "ts" });
const ESCAPE = /\\(?:u\{(\w+)\}|u(\w{4})|x(\w\w)|(.))/gs;
/** Each look-up walks the project, and no real file has more imports than this. */
const MOST_IMPORTS = 1000;

function valueOf(literal: string): string {
  return literal.slice(1, -1).replace(ESCAPE, (_, ...groups: (string | undefined)[]) => {
    const digits = groups[0] ?? groups[1] ?? groups[2];
    const code = parseInt(digits ?? "", 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : (groups[3] ?? "");
  });
}

function parseSpecifiers(source: string): string[] {
  const found = new Set<string>();
  typescript.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (name !== "String" && (name !== "TemplateString" || node.getChild("Interpolation")))
        return;
      const before = node.prevSibling?.name;
      const isSpecifier =
        node.parent?.name === "ExportDeclaration"
          ? before !== "default" && before !== "Equals"
          : /^(?:ImportDeclaration|DynamicImport|ImportType)$/.test(node.parent?.name ?? "");
      if (isSpecifier) found.add(valueOf(source.slice(from, to)));
    },
  });
  return [...found].slice(0, MOST_IMPORTS);
}

/** Opening a folder asks about each file several times. */
const remembered = new Map<string, string[]>();

/** What a source file imports, as it names it. */
export function specifiersIn(source: string): string[] {
  // A build has nothing left to import, and takes a second to parse.
  if (!/\b(?:import|export)\b/.test(source) || holdsEngine(source)) return [];
  if (remembered.size > MAX_FILES) remembered.clear();
  const specifiers = remembered.get(source) ?? parseSpecifiers(source);
  remembered.set(source, specifiers);
  return specifiers;
}

/** The addresses in a style sheet's `url()` and `@import`. */
export function addressesIn(css: string): string[] {
  const pattern = /\/\*[^]*?(?:\*\/|$)|(?:url\(|@import)\s*(?:"(.*?)"|'(.*?)')|url\(([^()"']*)\)/gi;
  return [...css.matchAll(pattern)].flatMap((match) => match[1] ?? match[2] ?? match[3] ?? []);
}

/** For each file, the project's files that it imports. */
export function importGraph(files: Files): Map<string, string[]> {
  function importsOf(path: string, source: string): string[] {
    const specifiers = isStylePath(path)
      ? addressesIn(source).map((address) => address.replace(/^(?![./])/, "./"))
      : specifiersIn(isSourcePath(path) ? source : "");
    return specifiers.flatMap((specifier) => {
      const target = resolveImport(specifier, path, files);
      const file = target !== null && "path" in target ? target.path : path;
      return file !== path && Object.hasOwn(files, file) ? [file] : [];
    });
  }
  return new Map(Object.entries(files).map(([path, source]) => [path, importsOf(path, source)]));
}

export function startsEngine(source: string): boolean {
  return source
    .split("\n")
    .some((line) => !/^\s*(\/\/|\/?\*)/.test(line) && /\b(kaplay|kaboom)\s*\(/.test(line));
}
