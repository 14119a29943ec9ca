import type { BuildFailure, BuildOptions, BuildResult, Message, Plugin } from "esbuild";
import { resolveImport } from "../project/imports.ts";
import { extensionOf } from "../project/paths.ts";
import { placeAt, type Problem } from "../project/problem.ts";
import type { Code } from "../project/project.ts";
import { blameUnclosed } from "./brackets.ts";
import { importProblem } from "./import-problem.ts";
import { lineStarts } from "./lines.ts";

/** The part of esbuild's API in use: native in Node, WebAssembly in the worker. */
export interface Esbuild {
  build(options: BuildOptions): Promise<BuildResult>;
}

export type Failed = { ok: false; problems: Problem[] };

export interface Bundle {
  ok: true;
  code: string;
  /** Source map, as JSON. `fileOf` turns its sources into the project's paths. */
  map: string;
  /** The project's files that the entry leads to. */
  reached: string[];
}

const PROJECT = "project";
const BUILT_IN = "built-in";
/** This ending makes esbuild take a file for an ES module even if it has no import or export. */
const AS_MODULE = ".mjs";
const UNRESOLVED = "Could not resolve";
const MAX_PROBLEMS = 20;
// `kaplay` is left unbound here, so esbuild renames any variable that would hide it.
const ENGINE = `const kaplayEngine = kaplay;
export { kaplayEngine as default, kaplayEngine as kaplay, kaplayEngine as kaboom };`;

/** The project's path for one of esbuild's. Undefined for the kit and the engine. */
export function fileOf(source: string): string | undefined {
  if (!source.startsWith(`${PROJECT}:`)) return undefined;
  return decodeURIComponent(source.slice(PROJECT.length + 1, -AS_MODULE.length));
}

/** Escaped, because esbuild treats the paths in a source map as addresses. */
function moduleOf(file: string): { namespace: string; path: string } {
  return { namespace: PROJECT, path: encodeURIComponent(file) + AS_MODULE };
}

function projectPlugin({ entry, files }: Code, kit: string, reached: string[]): Plugin {
  const builtIn: Record<string, string> = { engine: ENGINE, "engine-globals": "export {};", kit };
  return {
    name: PROJECT,
    setup(build) {
      build.onResolve({ filter: /^/ }, ({ kind, path, importer }) => {
        if (kind === "entry-point") return moduleOf(entry);
        const from = importer.endsWith(AS_MODULE) ? fileOf(`${PROJECT}:${importer}`) : undefined;
        const target = resolveImport(path, from ?? "", files);
        if (target === null) return { errors: [{ text: UNRESOLVED, detail: path }] };
        if (target.kind === "file") return moduleOf(target.path);
        return { namespace: BUILT_IN, path: target.kind };
      });
      build.onLoad({ filter: /^/ }, ({ namespace, path }) => {
        const file = fileOf(`${namespace}:${path}`);
        if (file === undefined) return { contents: builtIn[path], loader: "ts" };
        reached.push(file);
        return { contents: files[file], loader: extensionOf(file).endsWith("js") ? "js" : "ts" };
      });
    },
  };
}

/** How many UTF-16 units the first `bytes` of the UTF-8 of `text` make. */
function unitsIn(text: string, bytes: number): number {
  return new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read;
}

function withProjectNames(text: string): string {
  return text
    .replace(/"(project:[^"]*\.mjs)"/g, (_, source: string) => `"${fileOf(source)}"`)
    .replace(`"${BUILT_IN}:kit"`, '"../common"')
    .replace(`"${BUILT_IN}:engine-globals"`, '"kaplay/global"')
    .replace(`"${BUILT_IN}:engine"`, '"kaplay"');
}

function toProblem({ text, location, detail }: Message, { files }: Code): Problem {
  const problem: Problem = { kind: "build", message: withProjectNames(text) };
  const file = location ? fileOf(location.file) : undefined;
  const source = file === undefined ? undefined : files[file];
  if (!location || file === undefined || source === undefined) return problem;
  const lineStart = lineStarts(source)[location.line - 1] ?? source.length;
  const start = lineStart + unitsIn(source.slice(lineStart), location.column);
  const place = placeAt(file, source, start);
  const length = unitsIn(source.slice(start), location.length);
  if (text === UNRESOLVED) return { ...importProblem(String(detail), file, files), place, length };
  return blameUnclosed({ ...problem, place, length }, source);
}

function failure(messages: Message[], code: Code): Failed {
  const problems = messages.slice(0, MAX_PROBLEMS).map((message) => toProblem(message, code));
  return { ok: false, problems };
}

function missingEntry(entry: string): Problem {
  return {
    kind: "build",
    message: `${UNRESOLVED} "${entry}"`,
    explanation: {
      es: `El juego empieza en el archivo ${entry}, pero el proyecto no lo tiene.`,
      en: `The game starts in the file ${entry}, but the project has no such file.`,
    },
  };
}

/** The entry and all that it imports as one ES module, in which `kaplay` is a free variable. */
export async function bundle(code: Code, esbuild: Esbuild, kit: string): Promise<Bundle | Failed> {
  if (!Object.hasOwn(code.files, code.entry)) {
    return { ok: false, problems: [missingEntry(code.entry)] };
  }
  const reached: string[] = [];
  try {
    const { outputFiles = [], warnings } = await esbuild.build({
      entryPoints: ["game"],
      outfile: "game.js",
      write: false,
      bundle: true,
      format: "esm",
      // The first target at which loops, classes and top-level await stay as they were written.
      target: "es2022",
      treeShaking: false,
      ignoreAnnotations: true,
      charset: "utf8",
      sourcemap: "external",
      sourcesContent: false,
      logLevel: "silent",
      tsconfigRaw: {},
      plugins: [projectPlugin(code, kit, reached)],
    });
    // A forgotten `export` is only a warning when the file has no other, and fails all the same.
    const forgotten = warnings.filter(({ text }) => text.endsWith("has no exports"));
    if (forgotten.length > 0) return failure(forgotten, code);
    const output = (ending: string): string =>
      outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
    // Files load in any order, and the order of the constants must not depend on it.
    const others = reached.filter((file) => file !== code.entry).sort();
    return { ok: true, code: output(".js"), map: output(".map"), reached: [code.entry, ...others] };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    // With no message about the code, it is esbuild itself that failed.
    if (!errors?.some((message) => message.location)) throw error;
    return failure(errors, code);
  }
}
