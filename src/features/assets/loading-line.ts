// The line that loads an asset, and a place for it that runs after the engine has started.

import type { SyntaxNode } from "@lezer/common";
import { isComment, syntaxOf } from "../../editor/syntax.ts";
import { indentAt, lineAround } from "../../editor/text.ts";
import { extensionOf, mediaTypeOf } from "../../project/paths.ts";
import type { TextEdit } from "../../project/problem.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { namesAsset, stringsIn } from "../files/renaming.ts";

export type AssetKind = "image" | "audio" | "font" | "data";

export interface LoadingLine {
  file: string;
  /** An offset within the line, once the edit is made. */
  at: number;
  /** Absent when the code names the asset already. */
  edit?: TextEdit;
}

interface Call {
  file: string;
  source: string;
  node: SyntaxNode;
  callee: string;
}

/** `loadRoot("art/")` changes what later addresses mean, so the new line stays above it. */
const LOADS =
  /^(await\s+)?([\w$]+\.)?load(?!Root)[A-Z]\w*\(|^([\w$]+\.)?loadRoot\(["'`]\.?\/?["'`]\)/;
const ENGINE_USE = /^([\w$]+)\.(?:load[A-Z]\w*|add|scene)$/;

export function kindOf(path: string): AssetKind {
  const kind = mediaTypeOf(path)?.split("/")[0];
  return kind === "image" || kind === "audio" || kind === "font" ? kind : "data";
}

/** What the game calls the asset once it is loaded. */
export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.\w+$/, "");
}

function callFor(path: string): string {
  const [name, address] = [JSON.stringify(nameOf(path)), JSON.stringify(path)];
  const kind = kindOf(path);
  if (kind !== "data") {
    const loader = { image: "loadSprite", audio: "loadSound", font: "loadFont" }[kind];
    return `${loader}(${name}, ${address});`;
  }
  switch (extensionOf(path)) {
    case "vert":
      return `loadShaderURL(${name}, ${address}, null);`;
    case "frag":
    case "glsl":
      return `loadShaderURL(${name}, null, ${address});`;
    default:
      return mediaTypeOf(path) === "application/json"
        ? `loadJSON(${name}, ${address});`
        : `load(fetch(${address}).then((file) => file.text())).onLoad(console.log);`;
  }
}

/** Those of the entry come first. */
function callsIn({ entry, files }: Project): Call[] {
  const calls: Call[] = [];
  for (const file of new Set([entry, ...Object.keys(files)])) {
    const source = files[file] ?? "";
    syntaxOf(source).iterate({
      enter({ name, node }) {
        const called = name === "CallExpression" ? node.firstChild : null;
        if (called)
          calls.push({ file, source, node, callee: source.slice(called.from, called.to) });
      },
    });
  }
  return calls;
}

function statementOf(node: SyntaxNode): SyntaxNode {
  const { parent } = node;
  return parent === null || ["Script", "Block"].includes(parent.name) ? node : statementOf(parent);
}

/** Whether the engine is running once the call's statement is over, with code to follow. */
function runsInPlace(node: SyntaxNode): boolean {
  const statement = statementOf(node);
  for (let at = node; at.parent !== null && at.parent.from >= statement.from; at = at.parent) {
    if (["ArrowFunction", "ReturnStatement"].includes(at.parent.name)) return false;
  }
  return true;
}

/** The `k` of `const k = kaplay()`. */
function variableOf({ node, source }: Call): string | undefined {
  if (node.prevSibling?.name !== "Equals" && node.prevSibling?.name !== "=") return undefined;
  let name = node.prevSibling.prevSibling;
  if (name?.name === "TypeAnnotation") name = name.prevSibling;
  const named = ["VariableDefinition", "VariableName", "MemberExpression"].includes(
    name?.name ?? "",
  );
  return name && named ? source.slice(name.from, name.to) : undefined;
}

/** The options may be written anywhere, and passed by name. */
function hasNoGlobals({ files }: Project): boolean {
  return Object.values(files).some((source) =>
    [...source.matchAll(/\bglobal["']?\s*:\s*false\b/g)].some(
      ({ index }) => !isComment(syntaxOf(source).resolveInner(index, 1)),
    ),
  );
}

function after({ file, source, node }: Call, line: string): Required<LoadingLine> {
  let last = statementOf(node);
  for (let next = last.nextSibling; next !== null; next = next.nextSibling) {
    if (isComment(next)) continue;
    if (!LOADS.test(source.slice(next.from, next.to))) break;
    last = next;
  }
  const lineEnd = lineAround(source, last.to).end;
  const endsLine = /^\s*(\/\/.*)?$/.test(source.slice(last.to, lineEnd));
  const end = endsLine ? lineEnd : last.to;
  const newLine = `\n${indentAt(source, last.from)}`;
  const text = newLine + line.replaceAll("\n", newLine) + (endsLine ? "" : newLine);
  return { file, at: end + newLine.length, edit: { start: end, end, text } };
}

function before({ file, source, node }: Call, line: string): Required<LoadingLine> {
  const { from } = statementOf(node);
  const text = `${line}\n`.replaceAll("\n", `\n${indentAt(source, from)}`);
  return { file, at: from, edit: { start: from, end: from, text } };
}

export function loadingLine(project: Project, path: string): LoadingLine {
  for (const [file, source] of Object.entries(project.files)) {
    const named = stringsIn(source).find((quoted) => namesAsset(quoted, project, path));
    if (named !== undefined) return { file, at: named.start };
  }
  return afterStart(project, (engine) => (engine ? `${engine}.` : "") + callFor(path));
}

/** Places the lines that `write` gives. `engine` is the `k` to use where there are no globals. */
export function afterStart(
  project: Project,
  write: (engine?: string) => string,
): Required<LoadingLine> {
  const line = write();
  const calls = callsIn(project);
  const start = calls.find(({ callee }) => callee === "kaplay" || callee === "kaboom");
  if (start !== undefined && runsInPlace(start.node)) {
    if (!hasNoGlobals(project)) return after(start, line);
    const variable = variableOf(start);
    if (variable !== undefined) return after(start, write(variable));
  }
  // The engine is handed on, as by `export default kaplay()`: wherever it is used, it has started.
  const use = calls.find(({ callee }) =>
    hasNoGlobals(project) ? ENGINE_USE.test(callee) : ENGINE_USE.test(`k.${callee}`),
  );
  if (use !== undefined && start !== undefined) {
    return before(use, write(ENGINE_USE.exec(use.callee)?.[1]));
  }
  throw new Refusal({
    es: `No se encontró dónde empieza el juego. Escribe esta línea después de kaplay():\n${line}`,
    en: `The place where the game starts was not found. Write this line after kaplay():\n${line}`,
  });
}
