const maps = import.meta.glob<string>("/templates/*/main.ts", { query: "?map", import: "default" });

/** The source map of a starter's build, by the path of its `main.ts`. */
export async function loadSourceMap(path: string): Promise<string> {
  return (await maps[path]?.()) ?? "";
}
