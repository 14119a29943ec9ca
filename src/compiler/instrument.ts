import remapping, { type SourceMapInput } from "@jridgewell/remapping";
import { TraceMap } from "@jridgewell/trace-mapping";
import { parse, type AnyNode, type Identifier, type Position, type Program } from "acorn";
import { ancestor, type AncestorVisitors } from "acorn-walk";
import MagicString from "magic-string";
import type { Problem } from "../project/problem.ts";
import type { Files } from "../project/project.ts";
import type { CompileResult, Constant } from "../protocol/build.ts";
import { fileOf, type Bundle } from "./bundle.ts";
import { loopGuarder } from "./guard-loops.ts";
import { originFinder, type FindOrigin } from "./origins.ts";

const LEXICAL = /^(?:export\s+)?(?:default\s+)?(?:abstract\s+)?(?:let|const(?!\s+enum\b)|class)\b/;

/** A start for injected names that nothing in the code can hide or collide with. */
function unusedPrefix(code: string): string {
  const taken = new Set(code.match(/\$recreo\d+_/g));
  let number = 0;
  while (taken.has(`$recreo${number}_`)) number++;
  return `$recreo${number}_`;
}

/**
 * esbuild turns top-level `let`, `const` and `class` into `var`, so a use before the declaration
 * would give undefined instead of an error. It refuses assignments to constants by itself.
 */
function restoreDeclarations(tree: Program, output: MagicString, originOf: FindOrigin): void {
  for (const node of tree.body) {
    if (node.type !== "VariableDeclaration" || node.kind !== "var") continue;
    if (LEXICAL.test(originOf(node)?.text ?? "")) output.update(node.start, node.start + 3, "let");
  }
}

/** The constants by their names in the bundle, in the order given. */
function bundledNames(
  tree: Program,
  constants: Constant[],
  originOf: FindOrigin,
): Map<string, Constant> {
  const names = new Map<string, string>();
  for (const node of tree.body) {
    if (node.type !== "VariableDeclaration") continue;
    for (const { id } of node.declarations) {
      const origin = originOf(id);
      if (id.type !== "Identifier" || origin === undefined) continue;
      const name = origin.name ?? id.name;
      if (origin.text.startsWith(name)) names.set(`${origin.place.file}:${name}`, id.name);
    }
  }
  return new Map(
    constants.flatMap((constant) => {
      const name = names.get(`${constant.file}:${constant.name}`);
      return name === undefined ? [] : [[name, constant]];
    }),
  );
}

/** Removes the bundle's `export { … }`, and gives each exported name with its variable. */
function takeExports(tree: Program, output: MagicString): [exported: string, local: string][] {
  return tree.body.flatMap((node) => {
    if (node.type !== "ExportNamedDeclaration") return [];
    output.remove(node.start, node.end);
    return node.specifiers.map(({ exported, local }): [string, string] => [
      exported.type === "Identifier" ? exported.name : String(exported.value),
      (local as Identifier).name,
    ]);
  });
}

function usesEval(tree: Program, code: string): boolean {
  let found = false;
  if (code.includes("eval")) {
    ancestor(tree, { Identifier: ({ name }) => void (found ||= name === "eval") });
  }
  return found;
}

function computedImport(node: AnyNode, originOf: FindOrigin): Problem {
  return {
    kind: "build",
    message: "The argument of import() must be a string literal",
    place: originOf(node)?.place,
    length: "import".length,
    explanation: {
      es: 'Escribe el nombre del archivo entero y entre comillas, como en import("./nivel2").',
      en: 'Write the whole name of the file in quotes, as in import("./level2").',
    },
  };
}

/** acorn refuses a few things that esbuild lets through, such as a malformed regular expression. */
function parseBundle(code: string, originOf: FindOrigin): Program | Problem {
  try {
    return parse(code, { ecmaVersion: "latest", sourceType: "module", locations: true });
  } catch (error) {
    const { message, loc } = error as Error & { loc?: Position };
    const place = loc && originOf({ loc: { start: loc, end: loc } })?.place;
    return { kind: "build", message: message.replace(/ \(\d+:\d+\)$/, ""), place };
  }
}

function composeMaps(output: MagicString, bundleMap: TraceMap): string {
  const edits = output.generateDecodedMap({ hires: "boundary" }) as SourceMapInput;
  const map = remapping([edits, bundleMap as SourceMapInput], () => null, { excludeContent: true });
  // The kit and the engine get a name that no file can have.
  const sources = map.sources.map((source) => fileOf(source ?? "") ?? "");
  return JSON.stringify({ version: 3, sources, names: map.names, mappings: map.mappings });
}

/** Turns a bundle into the text of a `CompiledProgram`, with guarded loops and tunable reads. */
export function instrument(bundle: Bundle, files: Files, candidates: Constant[]): CompileResult {
  const bundleMap = new TraceMap(bundle.map);
  const originOf = originFinder(bundleMap, files);
  const tree = parseBundle(bundle.code, originOf);
  if ("message" in tree) return { ok: false, problems: [tree] };
  const output = new MagicString(bundle.code);
  const prefix = unusedPrefix(bundle.code);
  const problems: Problem[] = [];

  // esbuild renames every variable that shadows a top-level one, so a name means one variable.
  // It cannot where `eval` is used, whose reads could not be seen either: then nothing is tuned.
  const tunable = bundledNames(tree, usesEval(tree, bundle.code) ? [] : candidates, originOf);
  const indexes = new Map([...tunable.keys()].map((name, index) => [name, index]));
  // The variable is still evaluated, for the error when it is read before its declaration.
  const readAfter = (name: string): string =>
    indexes.has(name) ? `, ${prefix}read(${indexes.get(name)})` : "";

  if (bundle.code.startsWith("#!")) output.update(0, 2, "//");
  restoreDeclarations(tree, output, originOf);
  const guarder = loopGuarder(output, originOf, prefix);
  const visitors: AncestorVisitors<unknown> = {
    ...guarder.visitors,
    // The walk comes here for reads only: not for declarations, targets or property names.
    Identifier(node, _, ancestors) {
      guarder.noteUse(node);
      if (!indexes.has(node.name)) return;
      const parent = ancestors.at(-2) as AnyNode;
      const key = parent.type === "Property" && parent.shorthand ? `["${node.name}"]: ` : "";
      output.prependRight(node.start, `${key}(`).appendLeft(node.end, `${readAfter(node.name)})`);
    },
    MetaProperty(node) {
      if (node.meta.name === "import") output.update(node.start, node.end, `${prefix}meta`);
    },
    ImportExpression: (node) => void problems.push(computedImport(node, originOf)),
  };
  ancestor(tree, visitors);
  if (problems.length > 0) return { ok: false, problems };

  const getters = takeExports(tree, output).map(
    ([exported, local]) => `[${JSON.stringify(exported)}, () => (${local}${readAfter(local)})]`,
  );
  output.prepend(`(function (${prefix}guard, ${prefix}read, ${prefix}expose, kaplay) {
"use strict";
const ${prefix}sites = ${JSON.stringify(guarder.sites)};
const ${prefix}meta = { url: "file:///", env: { BASE_URL: "/" } };
return (async () => {
${prefix}expose([${getters.join(", ")}]);
`);
  output.append("\n})();\n})");
  const map = composeMaps(output, bundleMap);
  return { ok: true, build: { code: output.toString(), map, constants: [...tunable.values()] } };
}
