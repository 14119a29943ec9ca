import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { applyPatch } from "diff";
import * as esbuild from "esbuild";
import type { Plugin } from "vite";
import { translateComments } from "../../src/catalog/comments/translate.ts";
import { fitKit } from "../../src/catalog/fit-kit.ts";
import type { CompiledStart } from "../../src/catalog/compiled-start.ts";
import { compile } from "../../src/compiler/compile.ts";
import { MAIN_FILE } from "../../src/project/project.ts";
import type { Build } from "../../src/protocol/build.ts";
import { commentTableOf } from "../spanish-comments.js";
import { readyMadePictures } from "./ready-made.ts";

const QUERY = /\?(starter|starter-es|map|start)$/;
const KIT = fileURLToPath(new URL("../../templates/common.ts", import.meta.url));

async function buildOf(path: string, source: string): Promise<Build> {
  const code = { entry: MAIN_FILE, files: { [MAIN_FILE]: source } };
  const kit = fitKit(await readFile(KIT, "utf8"), code.files, await readyMadePictures());
  const result = await compile(code, esbuild, kit);
  if (result.ok) return result.build;
  const lines = result.problems.map(({ place, message }) => `${path}:${place?.line}: ${message}`);
  throw new Error(lines.join("\n"));
}

async function compileStart(patch: string, starter: string): Promise<CompiledStart> {
  const en = applyPatch(await readFile(starter, "utf8"), await readFile(patch, "utf8"));
  if (en === false) throw new Error(`${patch} does not fit its starter`);
  const es = translateComments(en, commentTableOf(dirname(starter), dirname(patch)));
  const [{ constants, ...build }, spanish] = await Promise.all([
    buildOf(patch, en),
    buildOf(patch, es),
  ]);
  const texts = { en: { source: en, constants }, es: { source: es, constants: spanish.constants } };
  return { build, texts };
}

/**
 * `"/templates/blank/main.ts?starter"` gives a starter's source and its build, so that the game can
 * be played before the compiler has arrived. The two are so alike that one file of both compresses
 * far better. `?starter-es` has Spanish comments. `?map` gives the source map of both, which only
 * an error needs. An exercise's `start.patch?start` gives all of that for its start.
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
      if (wanted === "start") {
        const starter = join(path, "../../..", MAIN_FILE);
        this.addWatchFile(starter);
        return `export default ${JSON.stringify(await compileStart(path, starter))};`;
      }
      const table = wanted === "starter-es" ? commentTableOf(dirname(path)) : {};
      const source = translateComments(await readFile(path, "utf8"), table);
      const { map, ...build } = await buildOf(path, source);
      return `export default ${JSON.stringify(wanted === "map" ? map : { source, build })};`;
    },
  };
}
