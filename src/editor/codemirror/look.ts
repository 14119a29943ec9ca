import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Appearance } from "../editor.ts";
import { LINE_HEIGHT, MONOSPACE, PALETTES } from "../palette.ts";

/** Sets the variables that codemirror.css and the token colours read. */
export function paintShell(shell: HTMLElement, { theme, fontSize }: Appearance): void {
  const { ground, ink, border } = PALETTES[theme];
  const font = `${fontSize}px/${LINE_HEIGHT} ${MONOSPACE}`;
  for (const [name, value] of Object.entries({ ...ground, ...ink, border, font })) {
    shell.style.setProperty(`--code-${name}`, value);
  }
}

const TOKENS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--code-comment)" },
  { tag: [tags.keyword, tags.bool, tags.null, tags.self], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp, tags.escape], color: "var(--code-string)" },
  { tag: tags.number, color: "var(--code-number)" },
  { tag: [tags.typeName, tags.className], color: "var(--code-type)" },
]);

export const LOOK: Extension = [syntaxHighlighting(TOKENS), EditorView.lineWrapping];
