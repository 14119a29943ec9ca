import type { TextEdit } from "../project/problem.ts";
import { syntaxOf } from "./syntax.ts";
import { indentAt, lineAround, type Span } from "./text.ts";

export const INDENT = "  ";

const OPENERS = ["(", "[", "{"];
const CLOSERS = [")", "]", "}"];

/** The offset of the innermost bracket that is still open at `offset`. */
function openBracket(text: string, offset: number): number | undefined {
  const open: number[] = [];
  syntaxOf(text).iterate({
    to: offset,
    enter({ name, from, to }) {
      if (to > offset) return;
      if (OPENERS.includes(name)) open.push(from);
      else if (CLOSERS.includes(name)) open.pop();
    },
  });
  return open.at(-1);
}

/** An edit, and where the caret goes after it. */
export interface Typed extends TextEdit {
  caret: number;
}

/**
 * Indents new lines, yet lets code be copied key by key, spaces and all, and come out the same:
 * spaces typed on a line that was just indented take the place of that indentation.
 */
export class Indenter {
  /** The text and caret that the last Enter left. */
  private fresh: { text: string; caret: number } | undefined;

  /** Undefined when the key is typed as it is. */
  type(text: string, selection: Span, key: string): Typed | undefined {
    const { start, end } = selection;
    const fresh = this.fresh?.text === text && this.fresh.caret === start && start === end;
    this.fresh = undefined;
    if (key === "\n") {
      const typed = newLine(text, selection, fresh);
      const after = text.slice(0, typed.start) + typed.text + text.slice(typed.end);
      this.fresh = { text: after, caret: typed.caret };
      return typed;
    }
    const lineStart = lineAround(text, start).start;
    if (fresh && key === " ") return replacing({ start: lineStart, end }, key);
    if (!CLOSERS.includes(key)) return undefined;
    const opener = fresh ? openBracket(text, start) : undefined;
    if (opener === undefined) return replacing(selection, key);
    return replacing({ start: lineStart, end }, indentAt(text, opener) + key);
  }
}

function replacing(span: Span, text: string): Typed {
  return { ...span, text, caret: span.start + text.length };
}

function newLine(text: string, { start, end }: Span, fresh: boolean): Typed {
  const line = lineAround(text, start);
  const rest = text.slice(end, lineAround(text, end).end);
  if (rest.trim() !== "" && text.slice(line.start, start).trim() === "") {
    // Before a line's code, Enter pushes the line down as it is.
    return replacing({ start: line.start, end }, `\n${text.slice(line.start, start)}`);
  }
  const span = {
    start: fresh ? line.start : start,
    end: end + rest.length - rest.trimStart().length,
  };
  const opener = openBracket(text, start);
  if (opener === undefined) return replacing(span, "\n");
  const outer = `\n${indentAt(text, opener)}`;
  if (!CLOSERS.includes(rest.trimStart().charAt(0))) return replacing(span, outer + INDENT);
  if (opener !== start - 1) return replacing(span, outer);
  return { ...replacing(span, outer + INDENT), text: outer + INDENT + outer };
}
