import fc from "fast-check";
import { expect, test } from "vitest";
import { textHtml } from "../../../../src/features/own-exercises/text-html.ts";

test("paragraphs, line breaks and code are all the formatting there is", () => {
  expect(textHtml("Use `a < b`.\n**Now**\n\n```ts\nif (a) {\n\n}\n```\n[x](y)")).toBe(
    '<p>Use <code translate="no">a &#60; b</code>.<br>**Now**</p>' +
      '<pre translate="no"><code>if (a) &#123;\n\n}</code></pre><p>[x](y)</p>',
  );
});

test("no text makes any other tag, or a placeholder", () => {
  const piece = fc.constantFrom("`", "```", "\n", "<", ">", '"', "<img src=x>", "{{A}}", "a", " ");
  const ours = /<\/?(?:p|br|pre|code)(?: translate="no")?>/g;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(textHtml(pieces.join("")).replace(ours, "")).not.toMatch(/<|\{\{/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
