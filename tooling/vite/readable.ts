import { resolve } from "node:path";
import { build } from "esbuild";
import type { Plugin } from "vite";

const QUERY = "?readable";

/** `import code from "./entry.ts?readable"` gives the entry and its own imports as one module's text. */
export function readable(): Plugin {
  return {
    name: "recreo:readable",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const result = await build({
        entryPoints: [id.slice(0, -QUERY.length)],
        bundle: true,
        packages: "external",
        format: "esm",
        charset: "utf8",
        write: false,
        metafile: true,
      });
      for (const input of Object.keys(result.metafile.inputs)) this.addWatchFile(resolve(input));
      // esbuild heads each part with its path here, which means nothing where the text is going.
      const code = result.outputFiles[0]?.text.replace(/^\/\/ \S+\.ts\n/gm, "");
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
