import { resolve } from "node:path";
import { build } from "esbuild";
import { minify, type Plugin } from "vite";
import { SCRIPT_EXPORTS } from "../../src/protocol/script.ts";
import { BUILD_TARGETS } from "../floor.js";
import { noteShippedFiles } from "./licences.ts";

const QUERY = "?script";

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
      const result = await build({
        entryPoints: [id.slice(0, -QUERY.length)],
        bundle: true,
        format: "iife",
        globalName: SCRIPT_EXPORTS,
        target: BUILD_TARGETS,
        minify: true,
        charset: "utf8",
        legalComments: "none",
        write: false,
        metafile: true,
      });
      const inputs = Object.keys(result.metafile.inputs);
      noteShippedFiles(inputs);
      // The dev server takes a relative path here for the name of a package.
      for (const input of inputs) this.addWatchFile(resolve(input));
      // Vite's minifier picks names that compress better: 2 KB less for Kaplay alone.
      const { code, errors } = await minify("script.js", result.outputFiles[0]?.text ?? "", {
        compress: { target: BUILD_TARGETS },
      });
      if (errors[0] !== undefined) return this.error(`${id}: ${errors[0].message}`);
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
