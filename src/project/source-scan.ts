// Quick looks at code that may not even parse. They only guide a choice, and change nothing.

import { resolveImport } from "./imports.ts";
import type { Files } from "./project.ts";

/** May include a few strings that only look like imports, as in a comment. */
export function specifiersIn(source: string): string[] {
  const pattern = /\b(?:from|import)\s*(?:\(\s*)?(["'`])([^"'`\n]{1,300})\1/g;
  return [...new Set(Array.from(source.matchAll(pattern), (match) => match[2] ?? ""))];
}

/** For each file, the project's files that it imports. */
export function importGraph(files: Files): Map<string, string[]> {
  // Each look-up walks the project, and no real file has more imports than this.
  const imports = (path: string, source: string): string[] =>
    specifiersIn(source)
      .slice(0, 250)
      .flatMap((specifier) => {
        const target = resolveImport(specifier, path, files);
        return target?.kind === "file" && target.path !== path ? [target.path] : [];
      });
  return new Map(Object.entries(files).map(([path, source]) => [path, imports(path, source)]));
}

export function startsEngine(source: string): boolean {
  return source
    .split("\n")
    .some((line) => !/^\s*(\/\/|\/?\*)/.test(line) && /\b(kaplay|kaboom)\s*\(/.test(line));
}

/** Whether it is a build with Kaplay inside, told by the engine's shader template. */
export function holdsEngine(source: string): boolean {
  return source.includes("{{user}}") && source.includes("def_frag");
}

/** The scripts of a page, in order: each has an address or a text. */
export function scriptsIn(html: string): { src?: string; text: string }[] {
  const pattern = /<!--[^]*?(?:-->|$)|<script\b([^<>]*)>([^]*?)(?:<\/script|$)/gi;
  return [...html.matchAll(pattern)].flatMap(([, attributes, text = ""]) => {
    if (attributes === undefined || /\btype\s*=\s*["']?(importmap|[\w/+]*json)/i.test(attributes)) {
      return [];
    }
    const address = /(?:^|\s)src\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/i.exec(attributes);
    return [{ src: address?.[1] ?? address?.[2] ?? address?.[3], text }];
  });
}
