import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import type { Plugin } from "vite";
import { translateComments } from "../../src/catalog/comments/translate.ts";
import { fitKit } from "../../src/catalog/fit-kit.ts";
import { compile } from "../../src/compiler/compile.ts";
import { MAIN_FILE } from "../../src/project/project.ts";
import { commentTableOf } from "../spanish-comments.js";
import { readyMadePictures } from "./ready-made.ts";

const QUERY = /\?(starter|starter-es|map)$/;
const KIT = fileURLToPath(new URL("../../templates/common.ts", import.meta.url));

/**
 * `"/templates/blank/main.ts?starter"` gives a starter's source and its build, so that the game can
 * be played before the compiler has arrived. The two are so alike that one file of both compresses
 * far better. `?starter-es` has Spanish comments. `?map` gives the source map of both, which only
 * an error needs.
 */
export function starterBuilds(): Plugin {
  return {
    name: "recreo:starter-builds",
    enforce: "pre",
    async load(id) {
      const wanted = QUERY.exec(id)?.[1];
      if (wanted === undefined) return null;
      const path = id.replace(QUERY, "");
      this.addWatchFile(path);
      this.addWatchFile(KIT);
      const [english, kit] = await Promise.all([readFile(path, "utf8"), readFile(KIT, "utf8")]);
      const table = wanted === "starter-es" ? commentTableOf(dirname(path)) : {};
      const source = translateComments(english, table);
      const code = { entry: MAIN_FILE, files: { [MAIN_FILE]: source } };
      const result = await compile(
        code,
        esbuild,
        fitKit(kit, code.files, await readyMadePictures()),
      );
      if (result.ok) {
        const { map, ...build } = result.build;
        return `export default ${JSON.stringify(wanted === "map" ? map : { source, build })};`;
      }
      const lines = result.problems.map(
        ({ place, message }) => `${path}:${place?.line}: ${message}`,
      );
      return this.error(lines.join("\n"));
    },
  };
}
