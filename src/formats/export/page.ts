import { escapeHtml } from "../../project/escape-html.ts";
import type { Language } from "../../project/language.ts";

/** A page that is all game. The kit's `t()` reads its language. */
export function gamePage(title: string, language: Language, body: string): string {
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeHtml(title)}</title>
    <link rel="icon" href="data:," />
    <style>
      html, body { height: 100%; margin: 0; overflow: hidden; background: #000; }
    </style>
  </head>
  <body>
    ${body}
  </body>
</html>
`;
}
