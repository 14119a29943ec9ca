import type { Plugin } from "vite";
import type { Template } from "../../templates/template.ts";
import { bundleText } from "./bundle-text.ts";

const QUERY = "?brief";

/** `template.ts?brief` gives the little of a game's description that its first frame needs. */
export function brief(): Plugin {
  return {
    name: "recreo:brief",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const { text } = await bundleText(
        id.slice(0, -QUERY.length),
        { format: "iife", globalName: "described" },
        (path) => this.addWatchFile(path),
      );
      const template: Template = new Function(`${text}; return described.default`)();
      const { order, title, keysByTouch, lab } = template;
      return `export default ${JSON.stringify({ order, title, keysByTouch, hasBot: Boolean(lab) })};`;
    },
  };
}
