import { effect, untracked } from "@preact/signals";
import { createCompiler } from "../compiler/client.ts";
import { retune } from "../compiler/retune.ts";
import type { Problem } from "../project/problem.ts";
import type { Code } from "../project/project.ts";
import { reasonOf } from "../project/refusal.ts";
import type { Build, CompileResult } from "../protocol/build.ts";
import { compilerLoading, toolsWanted } from "./loading.ts";

/** A build and the text that it stands for. Builds that differ only in values share `origin`. */
export interface Built {
  code: Code;
  build: Build;
  origin: Build;
}

export type BuildResult = { ok: true; built: Built } | { ok: false; problems: Problem[] };

/** A build of exactly this code, as the compiler made it. */
export function asBuilt(code: Code, build: Build): Built {
  return { code, build, origin: build };
}

export const compiler = createCompiler();

export async function loadCompiler(): Promise<void> {
  if (compilerLoading.peek().state === "ready") return;
  if (compilerLoading.peek().state !== "loading") compilerLoading.value = { state: "loading" };
  try {
    await compiler.load((fraction) => (compilerLoading.value = { state: "loading", fraction }));
    compilerLoading.value = { state: "ready" };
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
  return { code, build: { ...built.build, constants }, origin: built.origin };
}

/** Rejects only when the compiler cannot be had. Problems come with their explanations. */
export async function compile({ entry, files }: Code): Promise<CompileResult> {
  await loadCompiler();
  const result = await compiler.compile({ entry, files });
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
  return result.ok ? { ok: true, built: asBuilt(code, result.build) } : result;
}

async function loadTools(): Promise<void> {
  await loadCompiler();
  // Explanations must be here before the first mistake, which may come with no network.
  await import("../compiler/explain/describe.ts");
}

export function loadCompilerWhenWanted(): void {
  effect(() => {
    // A failure is shown through `compilerLoading`.
    if (toolsWanted.value) untracked(loadTools).catch(() => undefined);
  });
}
