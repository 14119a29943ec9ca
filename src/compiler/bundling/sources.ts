// The names by which esbuild knows the project's files.

export const PROJECT = "project";
/** This ending makes esbuild take a file for an ES module even if it has no import or export. */
const AS_MODULE = ".mjs";

/**
 * Escaped, because esbuild treats the paths in a source map as addresses. `part` is the offset of
 * a script or a style that is written inside a page.
 */
export function moduleOf(file: string, part?: number): { namespace: string; path: string } {
  const suffix = part === undefined ? "" : `@${part}`;
  return { namespace: PROJECT, path: encodeURIComponent(file) + suffix + AS_MODULE };
}

/** The project's path for one of esbuild's. Undefined for the kit, the engine and generated code. */
export function fileOf(source: string): string | undefined {
  if (!source.startsWith(`${PROJECT}:`)) return undefined;
  const name = source.slice(PROJECT.length + 1, -AS_MODULE.length);
  return decodeURIComponent(name.replace(/@\d+$/, ""));
}

/** A part of a page, moved to the line and the column that it has there. */
export function inPlace(html: string, { start, text }: { start: number; text: string }): string {
  const lines = html.slice(0, start).split(/\r\n|[\n\r\u2028\u2029]/);
  return "\n".repeat(lines.length - 1) + " ".repeat(lines.at(-1)?.length ?? 0) + text;
}
