import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import type { Plugin } from "vite";
import { fitKit } from "../../src/catalog/fit-kit.ts";
import { compile } from "../../src/compiler/compile.ts";
import { MAIN_FILE } from "../../src/project/project.ts";
import { readyMadePictures } from "./ready-made.ts";

const QUERY = "?build";
const KIT = fileURLToPath(new URL("../../templates/common.ts", import.meta.url));

/**
 * `import build from "/templates/blank/main.ts?build"` gives the starter's `Build`,
 * so that the game can be played before the compiler has arrived.
 */
export function starterBuilds(): Plugin {
  return {
    name: "recreo:starter-builds",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const path = id.slice(0, -QUERY.length);
      this.addWatchFile(path);
      this.addWatchFile(KIT);
      const [source, kit] = await Promise.all([readFile(path, "utf8"), readFile(KIT, "utf8")]);
      const code = { entry: MAIN_FILE, files: { [MAIN_FILE]: source } };
      const result = await compile(
        code,
        esbuild,
        fitKit(kit, code.files, await readyMadePictures()),
      );
      if (result.ok) return `export default ${JSON.stringify(result.build)};`;
      const lines = result.problems.map(
        ({ place, message }) => `${path}:${place?.line}: ${message}`,
      );
      return this.error(lines.join("\n"));
    },
  };
}
