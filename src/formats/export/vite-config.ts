// Recreo understands more imports than Vite does. The exported project's configuration spells out
// each of those that the game uses, so that the game's own files need no change.

import { resolveImport, type ImportTarget } from "../../project/imports.ts";
import { scriptsOf } from "../../project/page.ts";
import {
  findAsset,
  folderOf,
  isSourcePath,
  mediaTypeOf,
  normalizePath,
} from "../../project/paths.ts";
import type { Project } from "../../project/project.ts";
import { specifiersIn } from "../../project/source-scan.ts";
import { ENGINE_COPY, FIXES_FILE, KIT_FILE } from "./manifest.ts";
import type { Layout } from "./vite-layout.ts";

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
  if (!isSourcePath(target)) return false;
  const stem = stemOf(target);
  const hasTwin = all.some((path) => path !== target && stemOf(path) === stem);
  const meansTs = importer.endsWith(".ts") && target.endsWith(".ts") && wanted === `${stem}.js`;
  return !hasTwin && (wanted === stem || meansTs);
}

/** What Vite has to load for an asset, with the query that says how. */
function assetInZip(
  { path, as }: ImportTarget & { kind: "asset" },
  specifier: string,
  { assets }: Project,
  { sources, imported, served }: Layout,
): string | undefined {
  const asset = findAsset(assets, path) ?? path;
  const place = sources.get(path) ?? imported.get(asset) ?? served.get(asset);
  const isMedia = /^(?:image|audio|font)/.test(mediaTypeOf(path) ?? "");
  const needed = { url: isMedia ? "" : "?url", text: "?raw", json: "" }[as];
  return place && place + (/\?.*/s.exec(specifier)?.[0] ?? needed);
}

export function findRedirects(project: Project, layout: Layout): Redirects {
  const { files } = project;
  const { page, sources } = layout;
  const redirects: Redirects = { engine: {}, files: {} };
  const all = [...sources.values()];
  const importers = [...sources]
    .filter(([path]) => isSourcePath(path))
    .map(([path, place]) => ({ path, place, source: files[path] ?? "" }));
  for (const script of page === undefined ? [] : scriptsOf(page, files)) {
    if (script.from !== "page") continue;
    importers.push({ path: page ?? "", place: "index.html", source: script.text });
  }

  for (const { path, place, source } of importers) {
    for (const specifier of specifiersIn(source)) {
      const target = resolveImport(specifier, path, files);
      if (target === null) continue;
      if (target.kind === "engine" || target.kind === "engine-globals") {
        const name = target.kind === "engine" ? "kaplay" : "kaplay/global";
        if (specifier !== name) redirects.engine[specifier] = name;
        continue;
      }
      const file =
        target.kind === "asset"
          ? assetInZip(target, specifier, project, layout)
          : target.kind === "kit"
            ? KIT_FILE
            : sources.get(target.path);
      if (file !== undefined && !viteFinds(specifier, place, file, all)) {
        (redirects.files[place] ??= {})[specifier] = file;
      }
    }
  }
  return redirects;
}

const USE_FIXES = `// Whoever imports Kaplay gets it through ${FIXES_FILE}.
const FIXES = normalizePath(\`\${import.meta.dirname}/${FIXES_FILE}\`);

const kaplayFixes = {
  name: "kaplay-fixes",
  enforce: "pre",
  resolveId: (source, importer) => (source === "kaplay" && importer !== FIXES ? FIXES : null),
};

`;

const ENGINE_FOLDER = folderOf(ENGINE_COPY);
const BUILD_ENGINE = `// The page's plain scripts cannot import the engine, so it is served as one of them.
await build({
  root: import.meta.dirname,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [kaplayFixes],
  build: {
    lib: {
      entry: "kaplay-global.ts",
      formats: ["iife"],
      name: "engine",
      fileName: () => "${ENGINE_COPY.slice(ENGINE_FOLDER.length)}",
    },
    outDir: "${ENGINE_FOLDER}",
    emptyOutDir: false,
  },
});

`;

export function viteConfig({ engine, files }: Redirects, hasPlainScripts: boolean): string {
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
    const [from] = normalizePath(importer).slice(ROOT.length + 1).split("?");
    const file = IMPORTS[from]?.[source];
    return file && \`\${ROOT}/\${file}\`;
  },
};

`;
  const hasTable = Object.keys(files).length > 0;
  return `import { ${hasPlainScripts ? "build, " : ""}defineConfig, normalizePath } from "vite";

${USE_FIXES}${hasPlainScripts ? BUILD_ENGINE : ""}${hasTable ? table : ""}export default defineConfig({
  base: "./",
  // ES2022 has top-level await.
  build: { target: "es2022" },
${aliases.length > 0 ? resolve : ""}  plugins: [kaplayFixes${hasTable ? ", recreoImports" : ""}],
});
`;
}
