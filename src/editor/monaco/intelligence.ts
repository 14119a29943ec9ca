import type { Remote } from "comlink";
import {
  editor,
  languages,
  Range,
  Uri,
  type IDisposable,
  type Position,
} from "monaco-editor/editor";
import type { Language } from "../../project/language.ts";
import type { TypeClient } from "../types/client.ts";
import type { CompletionKind } from "../types/completions.ts";
import type { Location, TypeService } from "../types/service.ts";
import { rangeOf, type Documents } from "./documents.ts";
import { createModel, LANGUAGE_ID } from "./look.ts";

const KINDS: Record<CompletionKind, languages.CompletionItemKind> = {
  function: languages.CompletionItemKind.Function,
  variable: languages.CompletionItemKind.Variable,
  property: languages.CompletionItemKind.Field,
  type: languages.CompletionItemKind.Class,
  keyword: languages.CompletionItemKind.Keyword,
  text: languages.CompletionItemKind.Text,
};

const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

/** Holds the line of a library that defines a name, for the preview under Ctrl and the pointer. */
export const LIBRARY_LINE = Uri.from({ scheme: "library", path: "/library.d.ts" });

interface Suggestion extends languages.CompletionItem {
  describe(): Promise<Partial<languages.CompletionItem> | undefined>;
}

/** Completion, hover, signature help, definitions, references, rename and formatting. */
export function provideIntelligence(
  documents: Documents,
  types: TypeClient,
  language: Language,
): IDisposable[] {
  async function ask<Answer>(
    model: editor.ITextModel,
    position: Position | undefined,
    question: (service: Remote<TypeService>, path: string, offset: number) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const path = documents.withModel(model)?.path;
    if (path === undefined) return undefined;
    const offset = position ? model.getOffsetAt(position) : 0;
    const answer = await types.ask((service) => question(service, path, offset));
    return model.isDisposed() ? undefined : answer;
  }

  function locate(location: Location): languages.Location[] {
    const model = documents.get(location.file)?.model;
    return model ? [{ uri: model.uri, range: rangeOf(model, location) }] : [];
  }

  return [
    languages.registerCompletionItemProvider(LANGUAGE_ID, {
      triggerCharacters: [".", '"', "'"],
      async provideCompletionItems(model, position, { triggerCharacter = "." }) {
        const { startColumn } = model.getWordUntilPosition(position);
        const word = Range.fromPositions({ ...position, column: startColumn }, position);
        const found = await ask(model, position, (service, ...at) => service.completions(...at));
        const suggestions = (found ?? [])
          .filter(({ kind }) => triggerCharacter === "." || kind === "text")
          .map(({ name, kind, order, deprecated, span }): Suggestion => ({
            label: name,
            insertText: name,
            kind: KINDS[kind],
            sortText: order + name,
            tags: deprecated ? [languages.CompletionItemTag.Deprecated] : [],
            range: span ? rangeOf(model, span) : word,
            async describe() {
              const about = await ask(model, position, (service, ...at) =>
                service.describeCompletion(...at, name),
              );
              return about && { detail: about.declaration, documentation: { value: about.docs } };
            },
          }));
        return { suggestions };
      },
      resolveCompletionItem: async (item: Suggestion) => ({ ...item, ...(await item.describe()) }),
    }),

    languages.registerHoverProvider(LANGUAGE_ID, {
      async provideHover(model, position) {
        const about = await ask(model, position, (service, ...at) => service.hover(...at));
        if (about === undefined) return undefined;
        const code = `\`\`\`${LANGUAGE_ID}\n${about.declaration}\n\`\`\``;
        return { range: rangeOf(model, about), contents: [{ value: code }, { value: about.docs }] };
      },
    }),

    languages.registerSignatureHelpProvider(LANGUAGE_ID, {
      signatureHelpTriggerCharacters: ["(", ","],
      async provideSignatureHelp(model, position) {
        const help = await ask(model, position, (service, ...at) => service.signatureHelp(...at));
        if (help === undefined) return undefined;
        const signatures = help.signatures.map(({ label, docs, parameters }) => ({
          label,
          documentation: { value: docs },
          parameters: parameters.map((one) => ({
            label: one.label,
            documentation: { value: one.docs },
          })),
        }));
        return { value: { ...help, signatures }, dispose() {} };
      },
    }),

    languages.registerDefinitionProvider(LANGUAGE_ID, {
      async provideDefinition(model, position) {
        const found = await ask(model, position, async (service, ...at) =>
          service.definitions(...at),
        );
        if (typeof found !== "string") return found?.flatMap(locate);
        (editor.getModel(LIBRARY_LINE) ?? createModel("library.d.ts", "", LIBRARY_LINE)).setValue(
          found,
        );
        return { uri: LIBRARY_LINE, range: new Range(1, 1, 1, 1) };
      },
    }),

    languages.registerReferenceProvider(LANGUAGE_ID, {
      async provideReferences(model, position) {
        const found = await ask(model, position, (service, ...at) => service.references(...at));
        return found?.flatMap(locate);
      },
    }),

    languages.registerRenameProvider(LANGUAGE_ID, {
      async provideRenameEdits(model, position, name) {
        if (!NAME.test(name)) {
          const rejectReason = {
            es: "Un nombre lleva solo letras, cifras y _, y no empieza por una cifra.",
            en: "A name has only letters, digits and _, and does not begin with a digit.",
          }[language];
          return { edits: [], rejectReason };
        }
        const uses = await ask(model, position, (service, ...at) => service.rename(...at, name));
        if (uses === undefined) {
          const rejectReason = {
            es: "Solo puedes cambiar los nombres que define tu código.",
            en: "You can only rename what your own code defines.",
          }[language];
          return { edits: [], rejectReason };
        }
        const edits = uses.flatMap((use) =>
          locate(use).map(({ uri, range }) => ({
            resource: uri,
            versionId: undefined,
            textEdit: { range, text: use.text },
          })),
        );
        return { edits };
      },
    }),

    languages.registerDocumentFormattingEditProvider(LANGUAGE_ID, {
      async provideDocumentFormattingEdits(model) {
        const edits = await ask(model, undefined, (service, path) => service.format(path));
        return edits?.map((edit) => ({ range: rangeOf(model, edit), text: edit.text }));
      },
    }),
  ];
}
