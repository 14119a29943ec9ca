import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const MODULE = "virtual:typescript-libraries";
const ROOTS = ["es2023", "dom", "dom.iterable"];

const require = createRequire(import.meta.url);

/** The DOM's comments are most of its weight, and games hardly use it. */
async function withoutComments(name: string, text: string): Promise<string> {
  const { default: ts } = await import("typescript");
  const file = ts.createSourceFile(name, text, ts.ScriptTarget.Latest);
  return ts.createPrinter({ removeComments: true }).printFile(file);
}

/** TypeScript's own declarations for `lib` of templates/tsconfig.json, by file name. */
export function typescriptLibraries(): Plugin {
  return {
    name: "recreo:typescript-libraries",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const libraries: Record<string, string> = {};
      const wanted = new Set(ROOTS);
      for (const library of wanted) {
        const name = `lib.${library}.d.ts`;
        const text = readFileSync(require.resolve(`typescript/lib/${name}`), "utf8");
        for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) wanted.add(other!);
        libraries[name] = library === "dom" ? await withoutComments(name, text) : text;
      }
      return `export default ${JSON.stringify(libraries)};`;
    },
  };
}
