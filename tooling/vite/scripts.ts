import { readFile } from "node:fs/promises";
import type { Plugin as BundlerPlugin } from "esbuild";
import { minify, transformWithOxc, type Plugin } from "vite";
import { SCRIPT_EXPORTS } from "../../src/protocol/script.ts";
import { BUILD_TARGETS } from "../floor.js";
import { bundleText } from "./bundle-text.ts";
import { noteShippedFiles } from "./licences.ts";

const QUERY = "?script";

/**
 * A worker evaluates a Kaplay for each game. After a few, V8 takes its slowest path to define a
 * class field, as in every `vec2()`. An assignment in the constructor stays quick.
 */
const assignKaplayFields: BundlerPlugin = {
  name: "assign-kaplay-fields",
  setup(build) {
    build.onLoad({ filter: /kaplay\.mjs$/ }, async ({ path }) => {
      const { code } = await transformWithOxc(await readFile(path, "utf8"), path, {
        target: "es2021",
        assumptions: { setPublicClassFields: true },
        sourcemap: false,
      });
      return { contents: code };
    });
  },
};

/**
 * `import code from "./entry.ts?script"` gives the bundled entry as text.
 * Sandboxed frames have no network and no service worker, so their code arrives by message.
 */
export function scripts(): Plugin {
  return {
    name: "recreo:scripts",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const { text, inputs } = await bundleText(
        id.slice(0, -QUERY.length),
        {
          format: "iife",
          globalName: SCRIPT_EXPORTS,
          target: BUILD_TARGETS,
          minify: true,
          legalComments: "none",
          plugins: [assignKaplayFields],
        },
        (path) => this.addWatchFile(path),
      );
      noteShippedFiles(inputs);
      // Vite's minifier picks names that compress better: 2 KB less for Kaplay alone.
      const { code, errors } = await minify("script.js", text, {
        compress: { target: BUILD_TARGETS },
      });
      if (errors[0] !== undefined) return this.error(`${id}: ${errors[0].message}`);
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
