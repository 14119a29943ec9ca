import { syntaxOf } from "./syntax.ts";
import type { Span } from "./text.ts";

const BRACKETED = [
  ...["Block", "ClassBody", "SwitchBody", "EnumBody", "ObjectType", "ImportGroup"],
  ...["ObjectExpression", "ArrayExpression", "ArgList", "ParamList", "BlockComment"],
];

/** The imports that a file begins with, if they take more than one line and are well formed. */
export function leadingImports(text: string): Span | undefined {
  let found: Span | undefined;
  for (let node = syntaxOf(text).topNode.firstChild; node !== null; node = node.nextSibling) {
    if (found === undefined && node.name.endsWith("Comment")) continue;
    if (node.name !== "ImportDeclaration" || node.getChild("⚠") !== null) break;
    // A fold hides whole lines, so not one that has other code too.
    if (!/^[ \t]*(\r?\n|$)/.test(text.slice(node.to))) break;
    found = { start: found?.start ?? node.from, end: node.to };
  }
  return found && text.slice(found.start, found.end).includes("\n") ? found : undefined;
}

/** Every pair of brackets and every long comment, the outer ones first. */
export function bracketedSpans(text: string): Span[] {
  const spans: Span[] = [];
  syntaxOf(text).iterate({
    enter: ({ name, from, to }) =>
      void (BRACKETED.includes(name) && spans.push({ start: from, end: to })),
  });
  return spans;
}
