import { constantsOf, parseFile, type ParsedFile } from "../project/constants.ts";
import { resolveImport } from "../project/imports.ts";
import { pageOf } from "../project/page.ts";
import { placeAt, type Problem } from "../project/problem.ts";
import type { Code, Files } from "../project/project.ts";
import type { CompileResult } from "../protocol/build.ts";
import { assemblePlain, assembleProgram, markupOf, type Parts } from "./assemble.ts";
import { bundle, type Bundle, type Bundling } from "./bundling/bundle.ts";
import { joinPlainScripts } from "./bundling/plain-scripts.ts";
import type { Esbuild, Failed } from "./bundling/run-esbuild.ts";
import { importProblem } from "./import-problem.ts";
import { instrument, unusedPrefix } from "./instrument.ts";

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

function missingEntry(entry: string): Problem {
  return {
    kind: "build",
    message: `Could not resolve "${entry}"`,
    explanation: {
      es: `El juego empieza en el archivo ${entry}, pero el proyecto no lo tiene.`,
      en: `The game starts in the file ${entry}, but the project has no such file.`,
    },
  };
}

async function partsOf(code: Code, tools: Omit<Bundling, "page">): Promise<Parts | Failed> {
  const { entry, files } = code;
  if (!Object.hasOwn(files, entry)) return { ok: false, problems: [missingEntry(entry)] };
  const page = pageOf(code);
  const scripts = page === undefined ? page : await joinPlainScripts(page, files, tools.esbuild);
  if (scripts?.ok === false) return scripts;
  const modules = await bundle(code, { ...tools, page });
  if (!modules.ok) return modules;
  return { modules, scripts, markup: page === undefined ? page : markupOf(page, files) };
}

const prefixFor = ({ modules, scripts }: Parts): string =>
  unusedPrefix(modules.code + (scripts?.code ?? ""));

/** Files load in any order, and the order of the constants must not depend on it. */
function parseReached({ reached }: Bundle, { entry, files }: Code): ParsedFile[] {
  const others = [...new Set(reached)].filter((file) => file !== entry).sort();
  const ordered = reached.includes(entry) ? [entry, ...others] : others;
  return ordered.flatMap((file) => parseFile(file, files[file] ?? "") ?? []);
}

/** Compiles a project for `startProgram`. `kit` is the source of `templates/common.ts`. */
export async function compile(code: Code, esbuild: Esbuild, kit: string): Promise<CompileResult> {
  const parts = await partsOf(code, { esbuild, kit, mode: "development" });
  if ("ok" in parts) return parts;
  const { files } = code;
  const parsed = parseReached(parts.modules, code);
  const problems = parsed.flatMap((file) => unusedBadImports(file, files));
  if (problems.length > 0) return { ok: false, problems };

  const prefix = prefixFor(parts);
  const modules = instrument(parts.modules, {
    ...{ sourceType: "module", files, prefix },
    candidates: parsed.flatMap(constantsOf),
    firstIndex: 0,
  });
  if (!modules.ok) return modules;
  const inModules = new Set(parts.scripts && parts.modules.code.split(/[^\p{L}\d_$]+/u));
  const scripts =
    parts.scripts &&
    instrument(parts.scripts, {
      ...{ sourceType: "script", files, prefix },
      // A module's read of a script's constant would not follow the tuning.
      candidates: parseReached(parts.scripts, code)
        .flatMap(constantsOf)
        .filter(({ name }) => !inModules.has(name)),
      firstIndex: modules.constants.length,
    });
  if (scripts?.ok === false) return scripts;
  return { ok: true, build: assembleProgram(parts, { modules, scripts }, prefix) };
}

/** An ES module with no guard and no tuning, which takes the engine from the global `kaplay`. */
export async function bundlePlain(code: Code, esbuild: Esbuild, kit: string): Promise<PlainResult> {
  const parts = await partsOf(code, { esbuild, kit, mode: "production" });
  return "ok" in parts ? parts : { ok: true, code: assemblePlain(parts, prefixFor(parts)) };
}
