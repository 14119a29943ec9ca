// A teacher's words as prose. Only `code`, blocks between lines of ``` and line breaks mean anything.

import type { Html } from "../../catalog/prose.ts";
import { escapeHtml } from "../../project/escape-html.ts";

/** The course would take `{{NAME}}` for one of its placeholders. */
const escaped = (text: string): Html => escapeHtml(text).replaceAll("{", "&#123;");

export function lineHtml(text: string): Html {
  return text
    .split(/`([^`\n]+)`/)
    .map((part, at) => (at % 2 ? `<code translate="no">${escaped(part)}</code>` : escaped(part)))
    .join("")
    .replaceAll("\n", "<br>");
}

function paragraphsHtml(text: string): Html {
  const paragraphs = text.split(/\n\s*\n/).map((it) => it.trim());
  return paragraphs.map((it) => (it === "" ? "" : `<p>${lineHtml(it)}</p>`)).join("");
}

export function textHtml(text: string): Html {
  return text
    .split(/^```.*\n([^]*?)\n```[ \t]*$/m)
    .map((part, at) =>
      at % 2 ? `<pre translate="no"><code>${escaped(part)}</code></pre>` : paragraphsHtml(part),
    )
    .join("");
}
