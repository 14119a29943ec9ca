// Edits of a game's source that go by its syntax, and so fit however an attempt is written.

import MagicString from "magic-string";
import ts from "typescript";
import type { Code } from "../../../src/project/project.ts";

/** Something that a student does to a game without changing what any exercise asks about. */
export type Change = (code: Code) => Code;

/** The default export of `<game>.ts`. */
export interface Harmless {
  /** The game's own changes, by name. They are laid before the general ones, in this order. */
  changes: Record<string, Change>;
  /** By a change's name, the exercises where it is not harmless or has nothing to change. */
  except?: Record<string, string[] | "all">;
  /** Top-level names that a task's `### check` paragraph relies on. Exports are always kept. */
  keepNames?: string[];
}

export function nodesOf(root: ts.Node) {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node) => void (nodes.push(node), node.forEachChild(visit));
  visit(root);
  return nodes;
}

/** A change of the entry file. */
export const editing =
  (edit: (text: MagicString, file: ts.SourceFile) => void): Change =>
  ({ entry, files }) => {
    const text = new MagicString(files[entry]!);
    edit(text, ts.createSourceFile(entry, text.original, ts.ScriptTarget.Latest, true));
    return { entry, files: { ...files, [entry]: text.toString() } };
  };

export const together =
  (...changes: Change[]): Change =>
  (code) =>
    changes.reduce((changed, change) => change(changed), code);

function found<Node>(node: Node | undefined, what: string) {
  if (node === undefined) throw new Error(`The code has no ${what}.`);
  return node;
}

export const callsOf = (root: ts.Node, name: string) =>
  nodesOf(root)
    .filter(ts.isCallExpression)
    .filter((call) => call.expression.getText() === name);

/** The declarations of top-level variables. */
export const variablesOf = (file: ts.SourceFile) =>
  file.statements
    .filter(ts.isVariableStatement)
    .flatMap((statement) => [...statement.declarationList.declarations]);

/** `owner` is a function's name, or `scene:<name>`. */
function bodyOf(file: ts.SourceFile, owner: string) {
  const scene = callsOf(file, "scene").find(
    ({ arguments: [name] }) => `scene:${name?.getText().slice(1, -1)}` === owner,
  );
  const declared =
    scene?.arguments[1] ??
    file.statements.filter(ts.isFunctionDeclaration).find(({ name }) => name?.text === owner) ??
    variablesOf(file).find(({ name }) => name.getText() === owner)?.initializer;
  return found(declared && nodesOf(declared).find(ts.isBlock), owner);
}

/** Puts `before` and `after` around the body of a function, or of `scene:<name>`. */
export const around = (owner: string, before: string, after: string) =>
  editing((text, file) => {
    const body = bodyOf(file, owner);
    text.appendLeft(body.getStart() + 1, `\n${before}\n`).appendLeft(body.end - 1, `\n${after}\n`);
  });

export const atStartOf = (owner: string, lines: string) => around(owner, lines, "");

export const atEndOf = (owner: string, lines: string) => around(owner, "", `;${lines}`);

/** Adds top-level code, right after the call of `kaplay`. */
export const afterSetUp = (lines: string) =>
  editing((text, file) => {
    const setUp = file.statements.find((statement) => callsOf(statement, "kaplay").length > 0);
    text.appendLeft(found(setUp, "call of kaplay").end, `;\n${lines}\n`);
  });

/** Gives top-level variables other values, whatever they are now. */
export const retuning = (values: Record<string, number | string>) =>
  editing((text, file) => {
    for (const [name, value] of Object.entries(values)) {
      const variable = variablesOf(file).find((other) => other.name.getText() === name);
      const initializer = found(variable?.initializer, name);
      text.overwrite(initializer.getStart(), initializer.end, String(value));
    }
  });

/** As `String.replace`, for what the edits above cannot say. The pattern has to be there. */
export const replacing = (pattern: string | RegExp, replacement: string) =>
  editing((text) => {
    const replaced = text.original.replace(pattern, replacement);
    if (replaced === text.original) throw new Error(`The code has no ${pattern}.`);
    text.overwrite(0, text.original.length, replaced);
  });
