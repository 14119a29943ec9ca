import type * as TS from "typescript";
import { extensionOf } from "../../project/paths.ts";
import type { Problem } from "../../project/problem.ts";
import { nameOf, ts, type Program } from "./program.ts";
import type { Translate } from "./translation.ts";

/** More than anyone reads, and few enough to keep the page quick. */
const MOST_PER_FILE = 100;
const MOST_FIXES = 10;
/** The messages that end in "Did you mean…?". */
const MISSPELLINGS = [2551, 2552, 2724];

function spellingFix(program: Program, problem: TS.DiagnosticWithLocation): Problem["fix"] {
  const { file, start, length, code } = problem;
  const fixes = program.service.getCodeFixesAtPosition(
    file.fileName,
    start,
    start + length,
    [code],
    {},
    {},
  );
  const change = fixes.find((fix) => fix.fixName === "spelling")?.changes[0]?.textChanges[0];
  if (change === undefined) return undefined;
  const { span, newText } = change;
  return {
    label: { es: `Cambiar por ${newText}`, en: `Change to ${newText}` },
    edits: [{ start: span.start, end: span.start + span.length, text: newText }],
  };
}

function isLocatedError(found: TS.Diagnostic): found is TS.DiagnosticWithLocation {
  return found.category === ts.DiagnosticCategory.Error && found.start !== undefined;
}

/** None for JavaScript, nor for code that does not parse: the compiler reports that, once. */
export function typeProblems(program: Program, path: string, translate?: Translate): Problem[] {
  const name = nameOf(path);
  if (extensionOf(path).endsWith("js")) return [];
  if (program.service.getSyntacticDiagnostics(name).length > 0) return [];
  const errors = program.service.getSemanticDiagnostics(name).filter(isLocatedError);
  errors.sort((a, b) => a.start - b.start);
  return errors.slice(0, MOST_PER_FILE).map((error, index) => {
    const { line, character } = error.file.getLineAndCharacterOfPosition(error.start);
    const fixable = index < MOST_FIXES && MISSPELLINGS.includes(error.code);
    const fix = fixable ? spellingFix(program, error) : undefined;
    return {
      kind: "type",
      message: ts.flattenDiagnosticMessageText(error.messageText, "\n"),
      place: { file: path, line: line + 1, column: character + 1 },
      length: error.length,
      code: error.code,
      ...(fix && { fix }),
      ...(translate && { translation: translate(error) }),
    };
  });
}
