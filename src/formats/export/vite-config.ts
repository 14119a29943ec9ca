// Recreo understands more imports than Vite does. The exported project's configuration spells out
// each of those that the game uses, so that the game's own files need no change.

import { resolveImport } from "../../project/imports.ts";
import { normalizePath } from "../../project/paths.ts";
import type { Files } from "../../project/project.ts";
import { specifiersIn } from "../../project/source-scan.ts";
import { KIT_FILE } from "./manifest.ts";

export interface Redirects {
  /** From other names of the engine, such as a CDN address, to its package. */
  engine: Record<string, string>;
  /** By importing file: from what it writes to the file that it means. All are paths in the zip. */
  files: Record<string, Record<string, string>>;
}

const stemOf = (path: string): string => path.replace(/\.\w+$/, "");

function viteFinds(specifier: string, importer: string, target: string, all: string[]): boolean {
  const wanted = specifier.startsWith(".") ? normalizePath(`${importer}/../${specifier}`) : null;
  if (wanted === target) return true;
  const stem = stemOf(target);
  const hasTwin = all.some((path) => path !== target && stemOf(path) === stem);
  const meansTs = importer.endsWith(".ts") && target.endsWith(".ts") && wanted === `${stem}.js`;
  return !hasTwin && (wanted === stem || meansTs);
}

/** `inZip` gives each file's path in the zip. */
export function findRedirects(files: Files, inZip: Map<string, string>): Redirects {
  const redirects: Redirects = { engine: {}, files: {} };
  const all = [...inZip.values()];
  for (const [path, importer] of inZip) {
    for (const specifier of specifiersIn(files[path] ?? "")) {
      const target = resolveImport(specifier, path, files);
      if (target === null) continue;
      if (target.kind === "engine" || target.kind === "engine-globals") {
        const name = target.kind === "engine" ? "kaplay" : "kaplay/global";
        if (specifier !== name) redirects.engine[specifier] = name;
        continue;
      }
      const file = target.kind === "kit" ? KIT_FILE : (inZip.get(target.path) ?? "");
      if (!viteFinds(specifier, importer, file, all)) {
        (redirects.files[importer] ??= {})[specifier] = file;
      }
    }
  }
  return redirects;
}

export function viteConfig({ engine, files }: Redirects): string {
  const aliases = Object.entries(engine).map(([specifier, name]) => {
    const exactly = new RegExp(`^${specifier.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`);
    return `      { find: ${exactly}, replacement: "${name}" },\n`;
  });
  const resolve = `  // The installed Kaplay stands in for these.
  resolve: {
    alias: [
${aliases.join("")}    ],
  },
`;
  const table = `// Imports that Recreo finds and Vite would not: file, import, and the file that it means.
const IMPORTS = ${JSON.stringify(files, null, 2)};
const ROOT = normalizePath(import.meta.dirname);

const recreoImports = {
  name: "recreo-imports",
  enforce: "pre",
  resolveId(source, importer = "") {
    const file = IMPORTS[normalizePath(importer).slice(ROOT.length + 1)]?.[source];
    return file && \`\${ROOT}/\${file}\`;
  },
};

`;
  const hasTable = Object.keys(files).length > 0;
  return `import { defineConfig${hasTable ? ", normalizePath" : ""} } from "vite";

${hasTable ? table : ""}export default defineConfig({
  base: "./",
  // ES2022 has top-level await.
  build: { target: "es2022" },
${aliases.length > 0 ? resolve : ""}${hasTable ? "  plugins: [recreoImports],\n" : ""}});
`;
}
