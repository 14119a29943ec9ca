import type * as TS from "typescript";
import type { Problem } from "../../project/problem.ts";
import type { Language } from "../../project/language.ts";
import { isSourcePath } from "../../project/paths.ts";
import type { TextEdit } from "../../project/problem.ts";
import { lineAround, type Span } from "../text.ts";
import { completions, type Completion } from "./completions.ts";
import { deadKeys } from "./dead-keys.ts";
import { docsOfGlobal, toMarkdown, type Documented } from "./docs.ts";
import { GLOBALS } from "./libraries.ts";
import { namedAt, type Named } from "./named.ts";
import { pageProblems } from "./page-problems.ts";
import { codeProblems } from "./problems.ts";
import { nameOf, Program, ts } from "./program.ts";
import { translator, type Translate } from "./translation.ts";

export interface Description {
  /** TypeScript code. */
  declaration: string;
  /** Markdown. */
  docs: string;
}

export interface Location extends Span {
  file: string;
}

export interface SignatureHelp {
  signatures: { label: string; docs: string; parameters: { label: string; docs: string }[] }[];
  activeSignature: number;
  activeParameter: number;
}

const FORMAT: TS.FormatCodeSettings = {
  ...ts.getDefaultFormatCodeSettings("\n"),
  indentSize: 2,
  tabSize: 2,
  insertSpaceAfterFunctionKeywordForAnonymousFunctions: true,
  insertSpaceAfterOpeningAndBeforeClosingEmptyBraces: false,
};

function spanOf({ start, length }: TS.TextSpan): Span {
  return { start, end: start + length };
}

/** All that the editors ask of TypeScript, in plain data that can leave a worker. */
export class TypeService {
  private readonly program: Program;
  private readonly service: TS.LanguageService;
  private readonly language: Language;
  private readonly translate: Translate | undefined;

  /** `messages` are TypeScript's own in that language, by key. */
  constructor(language: Language, messages?: Record<string, string>) {
    this.language = language;
    this.program = new Program();
    this.translate = messages && translator(messages);
    this.service = this.program.service;
  }

  /** Null removes a file. */
  update(changes: [path: string, text: string | null][]): void {
    for (const [path, text] of changes) this.program.setFile(path, text);
  }

  problems(): Problem[] {
    const { program, language, translate } = this;
    return [
      ...codeProblems(program, language, translate),
      ...deadKeys(program),
      ...pageProblems(program.texts),
    ];
  }

  completions(path: string, offset: number): Completion[] {
    if (!isSourcePath(path)) return [];
    return completions(this.program, path, offset);
  }

  describeCompletion(path: string, offset: number, name: string): Description | undefined {
    const file = nameOf(path);
    const details = this.service.getCompletionEntryDetails(
      file,
      offset,
      name,
      {},
      undefined,
      {},
      undefined,
    );
    const symbol = this.service.getCompletionEntrySymbol(file, offset, name, undefined);
    const home = symbol?.declarations?.[0]?.getSourceFile().fileName;
    return details && this.describe(details, home === GLOBALS ? name : undefined);
  }

  hover(path: string, offset: number): (Description & Span) | undefined {
    if (!isSourcePath(path)) return undefined;
    const info = this.service.getQuickInfoAtPosition(nameOf(path), offset);
    if (info === undefined) return undefined;
    const definitions = this.service.getDefinitionAtPosition(nameOf(path), offset);
    const global = definitions?.find(({ fileName }) => fileName === GLOBALS)?.name;
    return { ...this.describe(info, global), ...spanOf(info.textSpan) };
  }

  /** What the reference calls the word at `offset`. */
  named(path: string, offset: number): Named | undefined {
    const compiled = this.service.getProgram();
    const file = isSourcePath(path) ? compiled?.getSourceFile(nameOf(path)) : undefined;
    return compiled && file && namedAt(file, offset, compiled.getTypeChecker());
  }

  signatureHelp(path: string, offset: number): SignatureHelp | undefined {
    if (!isSourcePath(path)) return undefined;
    // Triggered this way, help is for the call at the caret, and not in comments or strings.
    const help = this.service.getSignatureHelpItems(nameOf(path), offset, {
      triggerReason: { kind: "retrigger" },
    });
    if (help === undefined) return undefined;
    const text = ts.displayPartsToString;
    const signatures = help.items.map((item) => {
      const parameters = item.parameters.map(({ displayParts, documentation }) => ({
        label: text(displayParts),
        docs: toMarkdown({ documentation }, this.language).replace(/^- /, ""),
      }));
      const list = parameters.map(({ label }) => label).join(text(item.separatorDisplayParts));
      return {
        label: text(item.prefixDisplayParts) + list + text(item.suffixDisplayParts),
        docs: toMarkdown({ documentation: item.documentation }, this.language),
        parameters,
      };
    });
    return {
      signatures,
      activeSignature: help.selectedItemIndex,
      activeParameter: help.argumentIndex,
    };
  }

  /** Places in the project; for a name that a library defines, the line that does. */
  definitions(path: string, offset: number): Location[] | string {
    if (!isSourcePath(path)) return [];
    const found = this.service.getDefinitionAtPosition(nameOf(path), offset) ?? [];
    const own = found.flatMap((definition) => this.locate(definition) ?? []);
    if (own.length > 0 || found[0] === undefined) return own;
    const text = this.program.textOf(found[0].fileName) ?? "";
    const line = lineAround(text, found[0].textSpan.start);
    return text.slice(line.start, line.end).trim();
  }

  references(path: string, offset: number): Location[] {
    if (!isSourcePath(path)) return [];
    const found = this.service.getReferencesAtPosition(nameOf(path), offset) ?? [];
    return found.flatMap((reference) => this.locate(reference) ?? []);
  }

  /** Undefined for what is not a name, or is one of a library. */
  rename(path: string, offset: number, name: string): (Location & TextEdit)[] | undefined {
    if (!isSourcePath(path)) return undefined;
    const file = nameOf(path);
    const preferences = {
      providePrefixAndSuffixTextForRename: true,
      allowRenameOfImportPath: false,
    };
    if (!this.service.getRenameInfo(file, offset, preferences).canRename) return undefined;
    const found = this.service.findRenameLocations(file, offset, false, false, preferences) ?? [];
    const edits = found.flatMap((use) => {
      const location = this.locate(use);
      const text = (use.prefixText ?? "") + name + (use.suffixText ?? "");
      return location ? { ...location, text } : [];
    });
    return edits.length === found.length ? edits : undefined;
  }

  format(path: string): TextEdit[] {
    if (!isSourcePath(path)) return [];
    const changes = this.service.getFormattingEditsForDocument(nameOf(path), FORMAT);
    return changes.map(({ span, newText }) => ({ ...spanOf(span), text: newText }));
  }

  private locate({ fileName, textSpan }: TS.DocumentSpan): Location | undefined {
    const file = this.program.pathOf(fileName);
    return file === undefined ? undefined : { file, ...spanOf(textSpan) };
  }

  private describe(
    info: Documented & { displayParts?: TS.SymbolDisplayPart[] },
    global: string | undefined,
  ): Description {
    const borrows = global !== undefined && !info.documentation?.length;
    return {
      declaration: ts.displayPartsToString(info.displayParts),
      docs: toMarkdown(borrows ? docsOfGlobal(this.program, global) : info, this.language),
    };
  }
}
