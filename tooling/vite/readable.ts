import type { Plugin } from "vite";
import { bundleText } from "./bundle-text.ts";

const QUERY = "?readable";

/** `import code from "./entry.ts?readable"` gives the entry and its own imports as one module's text. */
export function readable(): Plugin {
  return {
    name: "recreo:readable",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const { text } = await bundleText(
        id.slice(0, -QUERY.length),
        { packages: "external", format: "esm" },
        (path) => this.addWatchFile(path),
      );
      // esbuild heads each part with its path here, which means nothing where the text is going.
      const code = text.replace(/^\/\/ \S+\.ts\n/gm, "");
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
