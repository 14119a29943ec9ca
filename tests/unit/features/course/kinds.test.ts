import { describe, expect, test } from "vitest";
import { indented, orderOf, withLines } from "../../../../src/features/course/kinds/given-lines.ts";
import { drawScratch } from "../../../../src/ui/scratch.ts";
import { parseTask } from "../../../../tooling/vite/prose.ts";

describe("a step's lines", () => {
  const put = (source: string, after?: string) =>
    withLines({ entry: "main.ts", files: { "main.ts": source } }, { region: "new", after }, [
      "b();",
    ]).files["main.ts"];
  const BLOCK = "// #region new\nb();\n// #endregion\n";

  test.each([
    ["go at the end", "a();\n\n\n", `a();\n\n${BLOCK}`],
    ["do not join a last line that is a comment", "// a", `// a\n\n${BLOCK}`],
    [
      "replace their own region alone",
      "a();\n// #region new\nold();\n// #endregion\nc();\n",
      `a();\n${BLOCK}c();\n`,
    ],
    [
      "spare the next region when their end is gone",
      "// #region new\nold();\n// #region c\nc();\n// #endregion\n",
      `${BLOCK}// #region c\nc();\n// #endregion\n`,
    ],
  ])("%s", (_, before, after) => {
    expect(put(before)).toBe(after);
    expect(put(after)).toBe(after);
  });

  test("go below the line that is named, as deep as it is", () => {
    expect(put("{\n  a();\n}\n", "a()")).toBe(
      "{\n  a();\n\n  // #region new\n  b();\n  // #endregion\n}\n",
    );
    expect(put("c();\n", "a()")).toBe(`c();\n\n${BLOCK}`);
  });

  test("follow their region to another file", () => {
    const files = { "main.ts": "a();", "more.ts": "// #region new\n// #endregion" };
    expect(withLines({ entry: "main.ts", files }, { region: "new" }, ["b();"]).files).toEqual({
      "main.ts": "a();",
      "more.ts": BLOCK,
    });
  });

  test("are indented by the order that they are in", () => {
    expect(indented(["}", "if (a) {", "    b([", "1,", "]);", "} else { // no", "c();"])).toEqual([
      "}",
      "if (a) {",
      "  b([",
      "    1,",
      "  ]);",
      "} else { // no",
      "  c();",
    ]);
  });
});

describe("the order of lines", () => {
  test.each([3, 4, 5, 6, 7, 12])("%i lines begin mixed", (count) => {
    const sorted = [...Array(count).keys()];
    expect(orderOf(count)).not.toEqual(sorted);
    expect(orderOf(count).sort((a, b) => a - b)).toEqual(sorted);
  });

  test("a saved order is kept only if it has each line once", () => {
    expect(orderOf(3, [1, 2, 0])).toEqual([1, 2, 0]);
    for (const picks of [
      [0, 0, 1],
      [0, 1],
      [0, 1, 7],
      [0, 1, 2, 3],
    ])
      expect(orderOf(3, picks)).toEqual(orderOf(3));
  });
});

describe("a task's Markdown", () => {
  const puzzleOf = (parts: string) =>
    parseTask(`# T\n\n## S\n\nGoal\n\n${parts}\n\n### check\n\nC`).steps[0].puzzle;
  const OUTCOME = "\n\n### outcome\n\nWhy";
  const fence = (info = "") => `\`\`\`ts${info}\na();\n  b < c;\nd();\n\`\`\``;

  test("gives a prediction its lines, its options and the true one", () => {
    expect(
      puzzleOf(`### predict\n\n${fence()}\n\nWhat?\n\n- [ ] One\n- [x] \`two\`${OUTCOME}`),
    ).toMatchObject({
      lines: [
        { text: "a();" },
        { text: "  b < c;", html: expect.stringContaining("&#60;") },
        { text: "d();" },
      ],
      question: "<p>What?</p>\n",
      options: ["One", '<code translate="no">two</code>'],
      right: 1,
    });
  });

  test.each([
    [`### predict\n\n- [ ] a\n- [ ] b${OUTCOME}`, "of which one is"],
    [`### predict\n\n- [x] a\n- [x] b${OUTCOME}`, "of which one is"],
    ["### predict\n\n- [x] a\n- [ ] b", 'needs a "### outcome"'],
    [`### bug\n\n${fence()}${OUTCOME}`, "number of the wrong line"],
    [`### bug\n\n${fence(" 4")}${OUTCOME}`, "number of the wrong line"],
    [`### order\n\nNo code${OUTCOME}`, "three lines or more"],
    [`### order\n\n${fence()}\n\n### bug\n\n${fence(" 1")}${OUTCOME}`, "more than one"],
    ["### guess", "is not one of"],
  ])("refuses %j", (parts, words) => expect(() => puzzleOf(parts)).toThrow(words));
});

describe("Scratch blocks", () => {
  test("nest, and keep their words as text", () => {
    const html = drawScratch("control: if {operators: (1) < (<b>)} then\n  looks: say [hi]");
    expect(html).toMatch(
      /scratch-pointed scratch-operators.*scratch-mouth.*scratch-looks.*scratch-menu/,
    );
    expect(html).not.toContain("<b>");
    expect(html.match(/<span/g)).toHaveLength(html.match(/<\/span/g)!.length);
  });

  test.each(["say (hi)", "talk: say (hi)", "looks: say (maths: 1)"])("%j is refused", (source) => {
    expect(() => drawScratch(source)).toThrow(/categor/);
  });
});
