import { readFile } from "node:fs/promises";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { Marked, type Token, type Tokens } from "marked";
import type { Plugin } from "vite";
import {
  PLACEHOLDER,
  type GivenLine,
  type Html,
  type Lesson,
  type Puzzle,
  type Task,
  type TaskStep,
} from "../../src/catalog/prose.ts";
import { escapeHtml } from "../../src/project/escape-html.ts";
import { drawScratch } from "../../src/ui/scratch.ts";

function highlight(code: string): Html {
  // As a name of the same length, a placeholder stays in one piece.
  const tree = typescriptLanguage.parser.parse(code.replace(PLACEHOLDER, "__$1__"));
  let html = "";
  highlightCode(
    code,
    tree,
    classHighlighter,
    (text, classes) => {
      html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
    },
    () => (html += "\n"),
  );
  return html;
}

const markdown = new Marked({
  renderer: {
    code: ({ text, lang }) =>
      lang === "scratch"
        ? drawScratch(text)
        : `<pre translate="no"><code>${lang ? highlight(text) : escapeHtml(text)}</code></pre>`,
    codespan: ({ text }) => `<code translate="no">${escapeHtml(text)}</code>`,
    html: ({ text }) => (text.startsWith("<!--") ? "" : escapeHtml(text)),
  },
});

interface Part {
  title: string;
  tokens: Token[];
}

/** Cuts at each heading of one depth. What comes before the first is the `lead`. */
function cut(tokens: Token[], depth: number): { lead: Token[]; parts: Part[] } {
  const lead: Token[] = [];
  const parts: Part[] = [];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === depth) {
      parts.push({ title: token.text.replaceAll("`", ""), tokens: [] });
    } else {
      (parts.at(-1)?.tokens ?? lead).push(token);
    }
  }
  return { lead, parts };
}

function outline(source: string): { title: string; introduction: Html; parts: Part[] } {
  const [whole, another] = cut(markdown.lexer(source), 1).parts;
  if (whole === undefined || another !== undefined) throw new Error("It needs one `# Title`");
  const { lead, parts } = cut(whole.tokens, 2);
  return { title: whole.title, introduction: markdown.parser(lead), parts };
}

export function parseLesson(source: string): Lesson {
  const { parts, ...head } = outline(source);
  const sections = parts.map(({ title, tokens }) => {
    const comment = tokens.find((token) => token.type === "html")?.raw ?? "";
    const [, kind, name] = /<!--\s*(region|exercise):\s*(\S+)\s*-->/.exec(comment) ?? [];
    return { title, body: markdown.parser(tokens), ...(kind && { [kind]: name }) };
  });
  return { ...head, sections };
}

const PUZZLES = ["predict", "bug", "order"];
const MARKERS = ["check", "hint", "question", ...PUZZLES, "outcome"];

function givenLines(code: Tokens.Code | undefined): GivenLine[] {
  // Each on its own, so that a quote that is left open colours no other line.
  return code?.text.split("\n").map((text) => ({ text, html: highlight(text.trim()) })) ?? [];
}

function parsePuzzle({ title: kind, tokens }: Part, outcome: Html | undefined): Puzzle {
  if (outcome === undefined) throw new Error(`"### ${kind}" needs a "### outcome"`);
  const code = tokens.find((token): token is Tokens.Code => token.type === "code");
  const lines = givenLines(code);
  if (kind === "order") {
    if (lines.length < 3) throw new Error('"### order" needs a code block of three lines or more');
    return { kind, lines, outcome };
  }
  if (kind === "bug") {
    const right = Number(code?.lang?.split(" ")[1]) - 1;
    if (!lines[right]) throw new Error('"### bug" needs the number of the wrong line: ```ts 2');
    return { kind, lines, right, outcome };
  }
  const list = tokens.findLast((token): token is Tokens.List => token.type === "list");
  const items = list?.items ?? [];
  if (items.length < 2 || items.filter((item) => item.checked).length !== 1) {
    throw new Error('"### predict" needs a list of options, "- [ ]", of which one is "- [x]"');
  }
  return {
    kind: "predict",
    lines,
    question: markdown.parser(tokens.filter((token) => token !== code && token !== list)),
    options: items.map(({ text }) => markdown.parseInline(text, { async: false })),
    right: items.findIndex((item) => item.checked),
    outcome,
  };
}

function parseStep({ title, tokens }: Part): TaskStep {
  const { lead, parts } = cut(tokens, 3);
  const stray = parts.find((part) => !MARKERS.includes(part.title));
  if (stray) throw new Error(`"### ${stray.title}" is not one of: ${MARKERS.join(", ")}`);
  const all = (marker: string): Html[] =>
    parts.filter((part) => part.title === marker).map((part) => markdown.parser(part.tokens));
  const [check] = all("check");
  if (check === undefined) throw new Error(`The step "${title}" has no "### check"`);
  const [question] = all("question");
  const [given, another] = parts.filter((part) => PUZZLES.includes(part.title));
  if (another) throw new Error(`The step "${title}" has more than one of: ${PUZZLES.join(", ")}`);
  const puzzle = given && parsePuzzle(given, all("outcome")[0]);
  return { title, goal: markdown.parser(lead), check, hints: all("hint"), question, puzzle };
}

export function parseTask(source: string): Task {
  const { parts, ...head } = outline(source);
  return { ...head, steps: parts.map(parseStep) };
}

/** `lesson.en.md?lesson`, `task.en.md?task` and `?title` import as data, so no parser is shipped. */
export function prose(): Plugin {
  return {
    name: "recreo:prose",
    enforce: "pre",
    async load(id) {
      const [, file, kind] = /^(.*\.md)\?(lesson|task|title)$/.exec(id) ?? [];
      if (file === undefined) return null;
      this.addWatchFile(file);
      const parse = kind === "lesson" ? parseLesson : parseTask;
      const parsed = parse(await readFile(file, "utf8"));
      return `export default ${JSON.stringify(kind === "title" ? parsed.title : parsed)};`;
    },
  };
}
