import { TraceMap } from "@jridgewell/trace-mapping";
import {
  parse,
  type AnyNode,
  type Identifier,
  type Pattern,
  type Position,
  type Program,
} from "acorn";
import { ancestor, type AncestorVisitors } from "acorn-walk";
import MagicString from "magic-string";
import type { Problem } from "../project/problem.ts";
import type { Files } from "../project/project.ts";
import type { Constant, Variable } from "../protocol/build.ts";
import type { GuardedSite } from "../protocol/compiled.ts";
import type { Bundle } from "./bundling/bundle.ts";
import type { Failed } from "./bundling/run-esbuild.ts";
import { loopGuarder } from "./guard-loops.ts";
import { originFinder, type FindOrigin } from "./origins.ts";

type SourceType = "module" | "script";

/** The bundle of modules, or the page's plain scripts, ready to go into a program. */
export interface Instrumented {
  ok: true;
  output: MagicString;
  /** Of the text before the edits of `output`. */
  map: TraceMap;
  tree: Program;
  sites: GuardedSite[];
  constants: Constant[];
  exports: [exported: string, local: string][];
  /** The student's other top-level variables, by their names in the bundle. */
  variables: Map<string, Variable>;
  /** An expression for a top-level variable's value, which follows the tuning. */
  read(name: string): string;
}

interface Instrumenting {
  sourceType: SourceType;
  files: Files;
  prefix: string;
  /** The constants that may be tuned, and the index that the first of them gets. */
  candidates: Constant[];
  firstIndex: number;
}

const TOO_LONG = {
  es: "Esta expresión encadena más operaciones de las que el compilador puede seguir. Repártela en varias líneas, con variables.",
  en: "This expression chains more operations than the compiler can follow. Split it into several lines, with variables.",
};

const AWAIT_IN_SCRIPT = {
  es: 'Fuera de una función async, await solo funciona en un módulo. Añade type="module" al <script> de este código.',
  en: 'Outside an async function, await only works in a module. Add type="module" to the <script> of this code.',
};

const LEXICAL = /^(?:export\s+)?(?:default\s+)?(?:abstract\s+)?(?:let|const(?!\s+enum\b)|class)\b/;

/** A start for injected names that nothing in the code can hide or collide with. */
export function unusedPrefix(code: string): string {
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

const isFunction = (node: AnyNode | null | undefined): boolean =>
  /^(?:ArrowFunction|Function|Class)Expression$/.test(node?.type ?? "");

function namesIn(pattern: Pattern | null): Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((it) => namesIn(it.type === "Property" ? it.value : it));
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** A tunable's value is asked for at each read, so the code is the same whatever the value. */
function splitVariables(
  tree: Program,
  output: MagicString,
  originOf: FindOrigin,
  tunable: Map<string, unknown>,
): Map<string, Variable> {
  const variables = new Map<string, Variable>();
  function note(id: Identifier, changes: boolean): void {
    const origin = originOf(id);
    const name = origin?.name ?? id.name;
    if (origin?.text.startsWith(name)) variables.set(id.name, { ...origin.place, name, changes });
  }
  for (const node of tree.body) {
    for (const { id, init } of node.type === "VariableDeclaration" ? node.declarations : []) {
      if (id.type === "Identifier" && tunable.has(id.name) && init)
        output.update(init.start, init.end, "0");
      else if (!isFunction(init)) {
        const changes = !/^(?:export\s+)?const\b/.test(originOf(node)?.text ?? "");
        for (const name of namesIn(id)) note(name, changes);
      }
    }
  }
  return variables;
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

/** `eval` and `with` hide which variable a name means. */
function hidesNames(tree: Program, code: string): boolean {
  let found = false;
  if (/\beval\b|\bwith ?\(/.test(code)) {
    ancestor(tree, {
      Identifier: ({ name }) => void (found ||= name === "eval"),
      WithStatement: () => void (found = true),
    });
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
      es: 'Escribe el nombre del archivo entero y entre comillas, como en import("./nivel2"). Un script de una página necesita type="module" para eso.',
      en: 'Write the whole name of the file in quotes, as in import("./level2"). A script of a page needs type="module" for that.',
    },
  };
}

/** acorn refuses a few things that esbuild lets through, such as a malformed regular expression. */
function parseBundle(
  code: string,
  sourceType: SourceType,
  originOf: FindOrigin,
): Program | Problem {
  try {
    return parse(code, { ecmaVersion: "latest", sourceType, locations: true });
  } catch (error) {
    const { message, loc, pos } = error as Error & { loc?: Position; pos?: number };
    const place = loc && originOf({ loc: { start: loc, end: loc } })?.place;
    const problem: Problem = {
      kind: "build",
      message: message.replace(/ \(\d+:\d+\)$/, ""),
      place,
    };
    const waits = sourceType === "script" && /\bawait\s*$/.test(code.slice(0, pos));
    if (waits) return { ...problem, explanation: AWAIT_IN_SCRIPT };
    return /stack space/.test(message) ? { ...problem, explanation: TOO_LONG } : problem;
  }
}

/** Guards the loops, and makes the reads of constants tunable. */
export function instrument(bundle: Bundle, how: Instrumenting): Instrumented | Failed {
  const { sourceType, files, prefix, candidates, firstIndex } = how;
  const map = new TraceMap(bundle.map);
  const originOf = originFinder(map, files);
  const tree = parseBundle(bundle.code, sourceType, originOf);
  if ("message" in tree) return { ok: false, problems: [tree] };
  const output = new MagicString(bundle.code);
  const problems: Problem[] = [];

  // esbuild renames every variable that shadows a top-level one, so a name means one variable.
  // It cannot where names are hidden, whose reads could not be seen either: then nothing is tuned.
  const tunable = bundledNames(tree, hidesNames(tree, bundle.code) ? [] : candidates, originOf);
  const indexes = new Map([...tunable.keys()].map((name, index) => [name, firstIndex + index]));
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
    // Left only in a file that esbuild can parse and acorn cannot.
    MetaProperty(node) {
      if (node.meta.name === "import") output.update(node.start, node.end, "({ env: {} })");
    },
    ImportExpression: (node) => void problems.push(computedImport(node, originOf)),
  };
  ancestor(tree, visitors);
  if (problems.length > 0) return { ok: false, problems };

  return {
    ...{ ok: true, output, map, tree, sites: guarder.sites },
    constants: [...tunable.values()],
    variables: splitVariables(tree, output, originOf, tunable),
    exports: takeExports(tree, output),
    read: (name) => `(${name}${readAfter(name)})`,
  };
}
