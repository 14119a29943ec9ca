import type * as TS from "typescript";
import type { Language } from "../../project/language.ts";
import { extensionOf } from "../../project/paths.ts";
import { placeAt, sameLine, type Problem } from "../../project/problem.ts";
import { realComplaints } from "./leniency.ts";
import { nameOf, ts, type Program } from "./program.ts";
import { findSlips } from "./slips/slips.ts";
import type { Translate } from "./translation.ts";

/** More than anyone reads, and few enough to keep the page quick. */
const MOST = 100;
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

function toProblem(program: Program, complaint: TS.DiagnosticWithLocation, index: number): Problem {
  const { file, start, length, code, messageText } = complaint;
  const fixable = index < MOST_FIXES && MISSPELLINGS.includes(code);
  const fix = fixable ? spellingFix(program, complaint) : undefined;
  return {
    kind: "type",
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
    place: placeAt(program.pathOf(file.fileName) ?? "", file.text, start),
    length,
    code,
    ...(fix && { fix }),
  };
}

/**
 * The slips of every file, and then TypeScript's complaints, which JavaScript does not get.
 * None for code that does not parse: the compiler reports that, once.
 */
export function codeProblems(
  program: Program,
  language: Language,
  translate?: Translate,
): Problem[] {
  const { service } = program;
  const compiled = service.getProgram();
  if (compiled === undefined) return [];
  const checker = compiled.getTypeChecker();
  const files = new Map<TS.SourceFile, string>();
  for (const path of program.paths()) {
    const file = compiled.getSourceFile(nameOf(path));
    if (file && service.getSyntacticDiagnostics(file.fileName).length === 0) files.set(file, path);
  }
  const all = [...files]
    .filter(([, path]) => !extensionOf(path).endsWith("js"))
    .flatMap(([{ fileName }]) =>
      service
        .getSemanticDiagnostics(fileName)
        .filter(isLocatedError)
        .sort((a, b) => a.start - b.start),
    );
  const complaints = realComplaints(all, [...files.keys()], checker).slice(0, MOST);
  const slips = findSlips({ files, checker, complaints, language })
    .sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0))
    .slice(0, MOST)
    // The outermost of a line comes first, and may be the cause of the others.
    .filter(({ place }, at, found) => !found.slice(0, at).some((it) => sameLine(place, it.place)));
  const others = complaints.map((complaint, index) => ({
    ...toProblem(program, complaint, index),
    ...(translate && { translation: translate(complaint) }),
  }));
  // What TypeScript says of a slip's line is an echo of it.
  return [
    ...slips,
    ...others.filter((it) => !slips.some(({ place }) => sameLine(place, it.place))),
  ];
}
