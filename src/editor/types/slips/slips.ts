// Finds the slips that compile. Most of them raise no error either: the game just goes wrong.

import type * as TS from "typescript";
import type { Language } from "../../../project/language.ts";
import { placeAt, type Problem } from "../../../project/problem.ts";
import { descendants } from "../nodes.ts";
import { CALL_SLIPS } from "./calls.ts";
import { CONDITION_SLIPS } from "./conditions.ts";
import type { Context, Slip } from "./slip.ts";
import { VALUE_SLIPS } from "./values.ts";

const FINDERS = [...CONDITION_SLIPS, ...CALL_SLIPS, ...VALUE_SLIPS];
/** A minifier writes most of these on purpose. */
const MINIFIED = /^.{1000}/m;

interface Search {
  files: Map<TS.SourceFile, string>;
  checker: TS.TypeChecker;
  complaints: TS.DiagnosticWithLocation[];
  language: Language;
}

/** `files` leads from each file to its path. */
export function findSlips({ files, checker, complaints, language }: Search): Problem[] {
  const nodes = [...files.keys()].filter(({ text }) => !MINIFIED.test(text)).flatMap(descendants);
  const isRefused = (node: TS.Node): boolean =>
    complaints.some(
      ({ file, start }) => file === node.getSourceFile() && start >= node.pos && start < node.end,
    );
  const context: Context = { checker, nodes, isRefused };

  function toProblem({ at, name, explanation, fix }: Slip): Problem {
    const file = at.getSourceFile();
    return {
      kind: "type",
      message: name.en,
      ...(language !== "en" && { translation: name[language] }),
      place: placeAt(files.get(file) ?? "", file.text, at.getStart()),
      length: at.getWidth(),
      explanation,
      ...(fix && { fix }),
    };
  }

  return nodes
    .filter((node) => node.parent !== undefined)
    .flatMap((node) => FINDERS.flatMap((find) => find(node, context) ?? []))
    .map(toProblem);
}
