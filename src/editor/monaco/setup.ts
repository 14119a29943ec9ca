// Only the parts of Monaco in use. Its own TypeScript support would bring in all the others.
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codeAction/register";
import "monaco-editor/features/codeEditor/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/contextmenu/register";
import "monaco-editor/features/diffEditor/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/folding/register";
import "monaco-editor/features/format/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/gotoLine/register";
import "monaco-editor/features/gotoSymbol/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/lineSelection/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/parameterHints/register";
import "monaco-editor/features/quickCommand/register";
import "monaco-editor/features/readOnlyMessage/register";
import "monaco-editor/features/referenceSearch/register";
import "monaco-editor/features/rename/register";
import "monaco-editor/features/snippet/register";
import "monaco-editor/features/toggleTabFocusMode/register";
import "monaco-editor/features/wordHighlighter/register";
import "monaco-editor/features/wordOperations/register";
import "monaco-editor/editor/contrib/gotoSymbol/browser/goToCommands.js";
import "monaco-editor/editor/contrib/suggest/browser/suggestController.js";
import { editor, KeyCode, KeyMod, languages } from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker.js?worker";
import * as css from "monaco-editor/languages/definitions/css/css.js";
import * as html from "monaco-editor/languages/definitions/html/html.js";
import { conf, language } from "monaco-editor/languages/definitions/typescript/typescript.js";
import { LANGUAGE_ID } from "./look.ts";
import "./monaco.css";

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

// A page's <script> and <style> find their grammars by media type.
languages.register({
  id: LANGUAGE_ID,
  aliases: ["ts", "js", "javascript", "module"],
  mimetypes: ["text/javascript"],
});
languages.setLanguageConfiguration(LANGUAGE_ID, conf);
languages.setMonarchTokensProvider(LANGUAGE_ID, {
  ...language,
  tokenizer: {
    ...language.tokenizer,
    // Monaco's own rules would mark the ñ of `tamaño` as invalid.
    common: [
      [
        /#?[a-z_$ß-öø-ÿ][\w$À-ÖØ-öø-ÿ]*/,
        { cases: { "@names": "identifier", "@keywords": "keyword", "@default": "identifier" } },
      ],
      [/[A-ZÀ-ÖØ-Þ][\w$À-ÖØ-öø-ÿ]*/, "type.identifier"],
      ...(language.tokenizer.common ?? []),
    ],
  },
  // Keywords only in places that games never have, and everyday names in Kaplay.
  names: ["get", "set", "global", "out", "object", "is"],
});

// JSON is written as TypeScript's literals are, and has an id of its own to get no suggestions.
for (const [id, grammar] of Object.entries({ html, css, json: { conf, language } })) {
  languages.register({ id, mimetypes: [`text/${id}`] });
  languages.setLanguageConfiguration(id, grammar.conf);
  languages.setMonarchTokensProvider(id, grammar.language);
}

// The same keys on every system: on Linux, Monaco's own open the browser's developer tools.
editor.addKeybindingRule({
  keybinding: KeyMod.Shift | KeyMod.Alt | KeyCode.KeyF,
  command: "editor.action.formatDocument",
  when: "editorTextFocus",
});

// A selection is nothing to close: Escape leaves at the first press.
editor.addKeybindingRule({ keybinding: KeyCode.Escape, command: "-cancelSelection" });
