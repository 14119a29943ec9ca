// Puts a game's modules, its page and its plain scripts together as one program.

import remapping, { type SourceMapInput } from "@jridgewell/remapping";
import {
  decodedMappings,
  encodedMappings,
  TraceMap,
  type SourceMapSegment,
} from "@jridgewell/trace-mapping";
import { parse, type Program } from "acorn";
import { recursive } from "acorn-walk";
import { scriptsOf, styleSheetsOf } from "../project/page.ts";
import { applyEdits } from "../project/problem.ts";
import type { Files } from "../project/project.ts";
import type { Build } from "../protocol/build.ts";
import { PAGE_HOST } from "../protocol/page-host.ts";
import type { Bundle } from "./bundling/bundle.ts";
import { fileOf } from "./bundling/sources.ts";
import type { Instrumented } from "./instrument.ts";

export interface Parts {
  modules: Bundle;
  /** The page, without what the other parts stand for. */
  markup?: string;
  scripts?: Bundle;
}

export function markupOf(page: string, files: Files): string {
  const loaded = [...scriptsOf(page, files), ...styleSheetsOf(page, files)];
  const cuts = loaded.map(({ tag: { start, end } }) => ({ start, end, text: "" }));
  return applyEdits(files[page] ?? "", cuts);
}

/** Each top-level name of a plain script, and whether it is a property of the window too. */
function topLevelNames(tree: Program): Map<string, boolean> {
  const names = new Map<string, boolean>();
  const topLevel = new Set<unknown>(tree.body);
  // The state is undefined outside a declaration that counts.
  recursive<boolean | undefined>(tree, undefined, {
    Expression() {},
    FunctionDeclaration: (node) => topLevel.has(node) && node.id && names.set(node.id.name, true),
    ClassDeclaration: (node) => topLevel.has(node) && node.id && names.set(node.id.name, false),
    VariableDeclaration(node, _, visit) {
      if (node.kind !== "var" && !topLevel.has(node)) return;
      for (const declarator of node.declarations) visit(declarator, node.kind === "var");
    },
    Pattern(node, onWindow, visit) {
      if (onWindow === undefined) return;
      if (node.type === "Identifier") names.set(node.name, onWindow);
      else visit(node, onWindow);
    },
  });
  return names;
}

function sharing(tree: Program, prefix: string, read: (name: string) => string): string {
  const names = [...topLevelNames(tree)].map(
    ([name, onWindow]) =>
      `["${name}", ${onWindow}, () => ${read(name)}, (${prefix}value) => { ${name} = ${prefix}value; }]`,
  );
  return `${PAGE_HOST}.share([${names.join(", ")}]);\n`;
}

/** Sets the scene, in a function that has `kaplay` as a parameter. */
function opening({ modules, markup }: Parts): string {
  const lines = [
    markup !== undefined && `kaplay = ${PAGE_HOST}.show(${JSON.stringify(markup)}, kaplay);`,
    hasStyles(modules) && `${PAGE_HOST}.addStyles(${JSON.stringify(modules.css)});`,
    "const kaboom = kaplay;",
  ];
  return `${lines.filter(Boolean).join("\n")}\nreturn (async () => {\n`;
}

const hasStyles = ({ css }: Bundle): boolean => css.includes("{");

const waitsForLoad = ({ modules, markup }: Parts): boolean =>
  markup !== undefined || /"(?:DOMContentLoaded|load)"|\bonload\b/.test(modules.code);

/** Modules are strict and may `await`, and they see the names of the plain scripts around them. */
function aroundModules(parts: Parts, prefix: string): [before: string, after: string] {
  const loaded = waitsForLoad(parts) ? `${PAGE_HOST}.loaded();\n` : "";
  return [
    `const ${prefix}finished = (async () => {\n"use strict";\n`,
    `})();\n${loaded}return ${prefix}finished;\n})();\n})`,
  ];
}

/** Joins texts that each end a line, with one source map to the project's files. */
function joinMapped(pieces: (string | Instrumented)[]): Pick<Build, "code" | "map"> {
  let code = "";
  const [sources, names]: [string[], string[]] = [[], []];
  const mappings: SourceMapSegment[][] = [];
  for (const piece of pieces) {
    if (typeof piece === "string") {
      code += piece;
      continue;
    }
    const edits = piece.output.generateDecodedMap({ hires: "boundary" }) as SourceMapInput;
    const chain = [edits, piece.map as SourceMapInput];
    const map = remapping(chain, () => null, { excludeContent: true, decodedMappings: true });
    const firstLine = code.split("\n").length - 1;
    while (mappings.length < firstLine) mappings.push([]);
    const shifts = [0, sources.length, 0, 0, names.length];
    for (const line of decodedMappings(new TraceMap(map as SourceMapInput))) {
      mappings.push(line.map((it) => it.map((n, at) => n + shifts[at]!) as SourceMapSegment));
    }
    // The kit and the engine get a name that no file can have.
    sources.push(...map.sources.map((source) => fileOf(source ?? "") ?? ""));
    for (const name of map.names) names.push(name);
    code += `${piece.output.toString()}\n`;
  }
  const head = { version: 3 as const, sources, names };
  const encoded = encodedMappings(new TraceMap({ ...head, mappings }));
  return { code, map: JSON.stringify({ ...head, mappings: encoded }) };
}

/** The build whose code is a `CompiledProgram`. */
export function assembleProgram(
  parts: Parts,
  { modules, scripts }: { modules: Instrumented; scripts?: Instrumented },
  prefix: string,
): Build {
  const sitesFrom = (first: number): string =>
    `const ${prefix}sites = ${prefix}allSites.slice(${first});\n`;
  const variables = [...modules.variables, ...(scripts?.variables ?? [])];
  const readers = variables.map(([name]) => `() => ${name}`).join(", ");
  const getters = modules.exports.map(
    ([exported, local]) => `[${JSON.stringify(exported)}, () => ${modules.read(local)}]`,
  );
  const [before, after] = aroundModules(parts, prefix);
  const joined = joinMapped([
    `(function (${prefix}guard, ${prefix}read, ${prefix}expose, kaplay, ${prefix}allSites) {\n${opening(parts)}`,
    ...(scripts
      ? [sitesFrom(modules.sites.length), sharing(scripts.tree, prefix, scripts.read), scripts]
      : []),
    `${before}${sitesFrom(0)}${prefix}expose([${getters.join(", ")}], [${readers}]);\n`,
    modules,
    after,
  ]);
  return {
    ...joined,
    constants: [...modules.constants, ...(scripts?.constants ?? [])],
    sites: [...modules.sites, ...(scripts?.sites ?? [])],
    variables: variables.map(([, variable]) => variable),
  };
}

/** An ES module that takes the engine from the global `kaplay`. */
export function assemblePlain(parts: Parts, prefix: string): string {
  const { modules, markup, scripts } = parts;
  if (markup === undefined) {
    return [
      /\bkaboom\b/.test(modules.code) && "globalThis.kaboom = globalThis.kaplay;",
      hasStyles(modules) && `${PAGE_HOST}.addStyles(${JSON.stringify(modules.css)});`,
      waitsForLoad(parts) && `queueMicrotask(() => ${PAGE_HOST}.loaded());`,
      modules.code.replace(/^#!/, "//"),
    ]
      .filter(Boolean)
      .join("\n");
  }
  const tree = parse(scripts?.code ?? "", { ecmaVersion: "latest" });
  const [before, after] = aroundModules(parts, prefix);
  const plain = sharing(tree, prefix, (name) => name) + (scripts?.code ?? "");
  const program = `(function (kaplay) {\n${opening(parts)}${plain}${before}${modules.code}${after}`;
  // Evaluated apart, because all that is written in a module is strict.
  return `await (0, eval)(${JSON.stringify(program)})(kaplay);\n`;
}
