import { constantsOf, parseFile, type ParsedFile } from "../project/constants.ts";
import { resolveImport } from "../project/imports.ts";
import { placeAt, type Problem } from "../project/problem.ts";
import type { Code, Files } from "../project/project.ts";
import type { CompileResult } from "../protocol/build.ts";
import { bundle, type Esbuild, type Failed } from "./bundle.ts";
import { importProblem } from "./import-problem.ts";
import { instrument } from "./instrument.ts";

export type PlainResult = { ok: true; code: string } | Failed;

/** esbuild drops an import that nothing uses yet, without looking whether it leads anywhere. */
function unusedBadImports({ file, source, tree }: ParsedFile, files: Files): Problem[] {
  return tree.body.flatMap((node) => {
    if (node.type !== "ImportDeclaration") return [];
    const { value, start, end } = node.source;
    const onlyTypes = "importKind" in node && node.importKind === "type";
    if (onlyTypes || resolveImport(String(value), file, files) !== null) return [];
    const place = placeAt(file, source, start);
    return [{ ...importProblem(String(value), file, files), place, length: end - start }];
  });
}

/** Compiles a project for `startProgram`. `kit` is the source of `templates/common.ts`. */
export async function compile(code: Code, esbuild: Esbuild, kit: string): Promise<CompileResult> {
  const bundled = await bundle(code, esbuild, kit);
  if (!bundled.ok) return bundled;
  const parsed = bundled.reached.flatMap((file) => parseFile(file, code.files[file] ?? "") ?? []);
  const problems = parsed.flatMap((file) => unusedBadImports(file, code.files));
  if (problems.length > 0) return { ok: false, problems };
  return instrument(bundled, code.files, parsed.flatMap(constantsOf));
}

/** An ES module with no guard and no tuning, which takes the engine from the global `kaplay`. */
export async function bundlePlain(code: Code, esbuild: Esbuild, kit: string): Promise<PlainResult> {
  const bundled = await bundle(code, esbuild, kit);
  return bundled.ok ? { ok: true, code: bundled.code } : bundled;
}
