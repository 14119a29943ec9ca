import { effect } from "@preact/signals";
import { withSourceMap } from "../catalog/games.ts";
import type { Compiler } from "../compiler/client.ts";
import { retune } from "../compiler/retune.ts";
import type { Problem } from "../project/problem.ts";
import type { Code } from "../project/project.ts";
import { reasonOf, Refusal } from "../project/refusal.ts";
import type { Build, CompileResult } from "../protocol/build.ts";
import { compilerLoading, fetchAhead, firstFrameSettled, toolsWanted } from "./loading.ts";
import { openedFrom } from "./open-project.ts";

/** A build and the text that it stands for. */
export interface Built {
  code: Code;
  build: Build;
}

export type BuildResult = { ok: true; built: Built } | { ok: false; problems: Problem[] };

let compiler: Compiler | undefined;

async function startCompiler(): Promise<Compiler> {
  const { createCompiler } = await import("../compiler/client.ts").catch(() => {
    // Browsers remember a module that failed to load, until the page is loaded again.
    throw new Refusal({
      es: "No se pudo descargar el compilador. Revisa tu conexión y recarga la página.",
      en: "The compiler could not be downloaded. Check your connection and reload the page.",
    });
  });
  return (compiler ??= createCompiler());
}

export async function loadCompiler(): Promise<Compiler> {
  if (compiler !== undefined && compilerLoading.peek().state === "ready") return compiler;
  if (compilerLoading.peek().state !== "loading") compilerLoading.value = { state: "loading" };
  try {
    const started = await startCompiler();
    await started.load((fraction) => (compilerLoading.value = { state: "loading", fraction }));
    compilerLoading.value = { state: "ready" };
    return started;
  } catch (error) {
    compilerLoading.value = { state: "failed", reason: reasonOf(error) };
    throw error;
  }
}

const lineCount = (text: string | undefined): number => text?.split("\n").length ?? 0;

/** `built` with the values in `code`, if that is all that differs. It needs no compiler. */
export function revalue(built: Built, code: Code): Built | undefined {
  const before = built.code.files;
  if (code.entry !== built.code.entry) return undefined;
  const constants = retune(before, built.build.constants, code.files);
  // A literal that gains a line would move every line in the source map.
  const moved = ([file, text]: [string, string]): boolean =>
    text !== before[file] && lineCount(text) !== lineCount(before[file]);
  if (constants === null || Object.entries(code.files).some(moved)) return undefined;
  return { code, build: { ...built.build, constants } };
}

/** Rejects only when the compiler cannot be had. Problems come with their explanations. */
export async function compile({ entry, files }: Code): Promise<CompileResult> {
  const result = await (await loadCompiler()).compile({ entry, files });
  if (result.ok) return result;
  const { explain } = await import("../compiler/explain/describe.ts");
  return { ok: false, problems: result.problems.map((problem) => explain(problem, files)) };
}

/** Builds `code`, from one of the `known` builds when only values differ. */
export async function buildFrom(known: (Built | undefined)[], code: Code): Promise<BuildResult> {
  for (const candidate of known) {
    const built = candidate && revalue(candidate, code);
    if (built !== undefined) return { ok: true, built };
  }
  const result = await compile(code);
  return result.ok ? { ok: true, built: { code, build: result.build } } : result;
}

async function loadTools(): Promise<void> {
  await loadCompiler();
  // Explanations must be here before the first mistake, which may come with no network.
  await import("../compiler/explain/describe.ts");
}

export function loadCompilerWhenWanted(): void {
  effect(() => {
    // A failure is shown through `compilerLoading`.
    if (toolsWanted.value) fetchAhead(loadTools);
  });
  effect(() => {
    // As with the explanations: a starter's first error may come with no network.
    const build = openedFrom.value?.starter.build;
    if (build && firstFrameSettled.value) fetchAhead(() => withSourceMap(build));
  });
}
