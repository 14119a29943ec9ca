import { diffArrays } from "diff";
import type { Language } from "../../project/language.ts";
import type { DiffOptions, DiffView } from "../editor.ts";
import { createShell, element } from "../shell.ts";
import { toLf } from "../text.ts";
import { paintShell } from "./look.ts";

const CONTEXT_LINES = 3;
/** Texts that differ by more lines than this are shown as replaced whole. */
const MOST_CHANGED_LINES = 2000;

function line(tag: "ins" | "del" | "div", number: number, text: string): HTMLElement {
  const sign = { ins: "+", del: "−", div: "" }[tag];
  const parts = [String(number), sign, text].map((part) => element("span", {}, part));
  return element(tag, { className: "code-diff-line" }, ...parts);
}

function folded(
  lines: HTMLElement[],
  keepFirst: number,
  keepLast: number,
  language: Language,
): HTMLElement[] {
  const count = lines.length - keepFirst - keepLast;
  if (count < CONTEXT_LINES) return lines;
  const label = { es: `${count} líneas sin cambios`, en: `${count} unchanged lines` }[language];
  const fold = element("details", {}, element("summary", {}, label));
  for (const hidden of lines.slice(keepFirst, keepFirst + count)) fold.append(hidden);
  return [...lines.slice(0, keepFirst), fold, ...lines.slice(keepFirst + count)];
}

/** One list of lines: a touch screen has no room for two. */
export function createDiffView(host: HTMLElement, { language, appearance }: DiffOptions): DiffView {
  const shell = createShell(host);
  const list = shell.appendChild(
    element("div", { className: "code-diff", role: "group", tabIndex: 0 }),
  );
  paintShell(shell, appearance);
  return {
    show(file, before, after) {
      const [old, now] = [toLf(before).split("\n"), toLf(after).split("\n")];
      const changes = diffArrays(old, now, { maxEditLength: MOST_CHANGED_LINES }) ?? [
        { value: old, added: false, removed: true },
        { value: now, added: true, removed: false },
      ];
      list.ariaLabel = { es: `Cambios en ${file}`, en: `Changes in ${file}` }[language];
      list.replaceChildren();
      let [oldLine, newLine] = [1, 1];
      changes.forEach(({ value, added, removed }, index) => {
        const tag = added ? "ins" : removed ? "del" : "div";
        const lines = value.map((text, at) => line(tag, (removed ? oldLine : newLine) + at, text));
        if (!added) oldLine += value.length;
        if (!removed) newLine += value.length;
        const [first, last] = [
          index > 0 ? CONTEXT_LINES : 0,
          index < changes.length - 1 ? CONTEXT_LINES : 0,
        ];
        for (const shown of tag === "div" ? folded(lines, first, last, language) : lines)
          list.append(shown);
      });
    },
    dispose: () => shell.remove(),
  };
}
