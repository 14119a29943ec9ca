import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** These hold no state of a tab, so all tabs share one copy. */
const SHARED = /src[\\/](catalog|formats|project|editor)[\\/]/;
const PER_TAB_PACKAGES = /^(idb|preact|@preact\/)/;
/** The editor, the compiler and the game need a browser. No command under test calls them. */
const LEFT_OUT = /(code[\\/]editing|course[\\/]checking|app[\\/]compiling)\.ts$/;

const modules = new Map<string, object>();

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("page.ts", import.meta.url))],
  bundle: true,
  write: false,
  format: "cjs",
  plugins: [
    {
      name: "shared-modules",
      setup({ onResolve }) {
        onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
          const file = path.startsWith(".") ? resolve(resolveDir, path) : undefined;
          const shared = file
            ? SHARED.test(file) || LEFT_OUT.test(file)
            : !PER_TAB_PACKAGES.test(path);
          if (kind === "entry-point" || !shared) return undefined;
          modules.set(file ?? path, {});
          return { path: file ?? path, external: true };
        });
      },
    },
  ],
  supported: { "dynamic-import": false },
});
for (const path of modules.keys()) {
  if (!LEFT_OUT.test(path)) modules.set(path, await import(/* @vite-ignore */ path));
}

let load: any;

/** Loads the page's code afresh. It sees `globals` in the place of the browser's. */
export function loadPage(globals: Record<string, unknown>): typeof import("./page.ts") {
  const module = { exports: {} };
  load ??= new Function("module", "require", ...Object.keys(globals), outputFiles[0].text);
  load(module, (path: string) => modules.get(path), ...Object.values(globals));
  return module.exports as any;
}
