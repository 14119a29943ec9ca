import { minify, type Plugin } from "vite";
import { SCRIPT_EXPORTS } from "../../src/protocol/script.ts";
import { BUILD_TARGETS } from "../floor.js";
import { bundleText } from "./bundle-text.ts";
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
      const { text, inputs } = await bundleText(
        id.slice(0, -QUERY.length),
        {
          format: "iife",
          globalName: SCRIPT_EXPORTS,
          target: BUILD_TARGETS,
          minify: true,
          legalComments: "none",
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
