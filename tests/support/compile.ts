import { readFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { kitFor } from "../../src/catalog/game-kit.ts";
import { compile } from "../../src/compiler/compile.ts";
import type { Code } from "../../src/project/project.ts";
import type { Build } from "../../src/protocol/build.ts";

export const KIT = readFileSync(new URL("../../templates/common.ts", import.meta.url), "utf8");

export const codeOf = (source: string): Code => ({
  entry: "main.ts",
  files: { "main.ts": source },
});

export const compileCode = (code: Code) => compile(code, esbuild, kitFor(code.files));

export const compileSource = (source: string) => compileCode(codeOf(source));

/** The build of code that has to compile. */
export async function buildOf(code: Code | string): Promise<Build> {
  const result = await compileCode(typeof code === "string" ? codeOf(code) : code);
  if (result.ok) return result.build;
  throw new Error(result.problems.map((p) => `line ${p.place?.line}: ${p.message}`).join("\n"));
}
