import { readFile } from "node:fs/promises";
import { Marked, type Token } from "marked";
import type { Plugin } from "vite";
import type { TeachersGuide } from "../../src/features/guide/guide.ts";
import { escapeHtml } from "../../src/project/escape-html.ts";

/** What follows it links to other files of the repository, which the site does not have. */
const END = "<!-- The site's guide ends here. -->";

function markdownFor(language: string): Marked {
  return new Marked({
    renderer: {
      // An address such as `?review` is plain code in the repository, and a link in the site.
      codespan({ text }) {
        const code = `<code translate="no">${escapeHtml(text)}</code>`;
        if (!/^\?[\w=&-]+$/.test(text)) return code;
        return `<a href="${escapeHtml(`${text}&lang=${language}`)}">${code}</a>`;
      },
      html: () => "",
    },
  });
}

export function parseGuide(source: string, language: string): TeachersGuide {
  const markdown = markdownFor(language);
  const parts: { title: string; tokens: Token[] }[] = [];
  for (const token of markdown.lexer(source.split(END)[0] ?? "")) {
    if (token.type === "heading" && token.depth <= 2) parts.push({ title: token.text, tokens: [] });
    else parts.at(-1)?.tokens.push(token);
  }
  const [head, ...sections] = parts.map(({ title, tokens }) => ({
    title,
    body: markdown.parser(tokens),
  }));
  if (head === undefined) throw new Error("It needs a `# Title`");
  return { ...head, sections };
}

/** `docs/teachers.md?guide` imports as data, so the site and the docs have one source. */
export function guide(): Plugin {
  return {
    name: "recreo:guide",
    enforce: "pre",
    async load(id) {
      const [, file, language = "en"] = /^(.*?(?:\.(es))?\.md)\?guide$/.exec(id) ?? [];
      if (file === undefined) return null;
      this.addWatchFile(file);
      return `export default ${JSON.stringify(parseGuide(await readFile(file, "utf8"), language))};`;
    },
  };
}
