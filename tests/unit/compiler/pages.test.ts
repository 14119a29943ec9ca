import { describe, expect, test } from "vitest";
import { MAX_NESTING } from "../../../src/compiler/bundling/nesting.ts";
import { describeFault, explain } from "../../../src/compiler/explain/describe.ts";
import { moveFile } from "../../../src/features/files/renaming.ts";
import { tagsIn } from "../../../src/project/html.ts";
import { pageOf } from "../../../src/project/page.ts";
import { toFault } from "../../../src/runtime/faults.ts";
import { buildOf, compileCode, compileSource } from "../../support/compile.ts";
import { withGame } from "../../content/support/harness.ts";

const PAGE = '<p>ñ</p>\n<script src="a.js"></script>\n<script src="b.js"></script>';
const codeOf = (files: Record<string, string>) => ({
  entry: "b.js",
  files: { "index.html": PAGE, "a.js": "", "b.js": "", ...files },
});

async function problemIn(files: Record<string, string>) {
  const code = codeOf(files);
  const result = await compileCode(code);
  if (result.ok) throw new Error("It compiled");
  return explain(result.problems[0]!, code.files);
}

test("a page's tags are found as a browser finds them", () => {
  const html = `<!-- <a> --><P Title='a>b' id=x hidden><script>"<b>"</SCRIPT ><img src="a&amp;b"/>`;
  const tags = tagsIn(html);
  expect(tags.map(({ name }) => name)).toEqual(["p", "script", "img"]);
  expect(tags[0]!.attributes).toMatchObject({ title: { value: "a>b" }, id: { value: "x" } });
  expect(html.slice(tags[1]!.start, tags[1]!.end)).toBe('<script>"<b>"</SCRIPT >');
  expect(tags[2]!.attributes.src?.value).toBe("a&b");
});

describe("a mistake in a page's scripts is at its own line", () => {
  test.each<[string, Record<string, string>, object]>([
    ["an unclosed brace", { "a.js": "\nfunction f() {\n  g();\n" }, { file: "a.js", line: 2 }],
    [
      "a name in two scripts",
      { "a.js": "let n;\r\n", "b.js": "\n\nlet n;" },
      { file: "b.js", line: 3 },
    ],
    [
      "a script in the page",
      { "index.html": `${PAGE}\n<b>ñ</b><script>let = = 1</script>` },
      { file: "index.html", line: 4, column: 23 },
    ],
    [
      "a module in the page",
      { "index.html": `${PAGE}\n<script type="module">\nimport "lodash"</script>` },
      { file: "index.html", line: 5, column: 8 },
    ],
    [
      "JSON",
      { "b.js": 'import "./a.json"', "a.json": '{\n"a": 1,,\n}' },
      { file: "a.json", line: 2 },
    ],
  ])("%s", async (_, files, place) => expect((await problemIn(files)).place).toMatchObject(place));

  test.each([
    ["a.js", 3, { "a.js": "\nvar ball = null;\nfunction kick() { ball.x }" }],
    ["index.html", 5, { "index.html": `${PAGE}\n<script>\nfunction kick() { null.x }</script>` }],
    [
      "c.js",
      2,
      {
        "index.html": `${PAGE}<script type="module" src="c.js"></script>`,
        "c.js": "\nwindow.kick = () => null.x",
      },
    ],
  ])("an error as %s runs", async (file, line, files) => {
    const code = codeOf({ ...files, "b.js": 'kaplay(); add(["it", { go: () => kick() }]);' });
    const fault = await withGame(code, async (game) => {
      try {
        return game.one("it").go();
      } catch (error) {
        return toFault(error, undefined);
      }
    });
    const project = { ...code, name: "", template: "blank", assets: {} };
    expect(describeFault(fault, await buildOf(code), project).place).toMatchObject({ file, line });
  });
});

test("a plain script's loops are guarded and its constants are tuned", async () => {
  const files = { "a.js": "const SPEED = 2;", "b.js": "kaplay();\nwhile (SPEED) {}" };
  expect((await buildOf(codeOf(files))).constants).toMatchObject([{ file: "a.js", name: "SPEED" }]);
  await expect(withGame(codeOf(files), async () => {})).rejects.toThrow(/"loop".*"b.js","line":2/);
});

test("await in a plain script asks for a module", async () => {
  expect(await problemIn({ "a.js": "\nawait wait(1);" })).toMatchObject({
    place: { file: "a.js", line: 2 },
    explanation: { en: expect.stringContaining('type="module"') },
  });
});

test("a page follows a script that is renamed", () => {
  const project = { ...codeOf({}), name: "", template: "blank", assets: {} };
  const moved = moveFile(project, "b.js", "js/mi juego.js").project;
  expect(moved.files["index.html"]).toContain('<script src="./js/mi%20juego.js">');
  expect(pageOf(moved)).toBe("index.html");
});

describe("nesting", () => {
  const nested = (pair: string, depth: number) =>
    `\nlet a = ${pair.split(" ")[0]!.repeat(depth)}1${pair.split(" ")[1]!.repeat(depth)};`;

  test.each(["[ ]", "( )", "{a: }", "f( )", "`${ }`"])("of %s has a limit", async (pair) => {
    expect((await compileSource(nested(pair, MAX_NESTING))).ok).toBe(true);
    expect(await compileSource(nested(pair, 10_000))).toMatchObject({
      problems: [{ place: { line: 2 }, explanation: { en: expect.stringContaining("is 200") } }],
    });
  });

  test("has the same limit in plain scripts and in JSON", async () => {
    const deep = "[".repeat(10_000);
    expect((await problemIn({ "a.js": deep })).message).toMatch(/200 levels/);
    const json = { "b.js": 'import "./a.json"', "a.json": deep };
    expect((await problemIn(json)).message).toMatch(/200 levels/);
  });

  test("leaves out brackets in texts, comments and regular expressions", async () => {
    const line = 'if (1) /[(]/.test("(("); // (\n';
    expect((await compileSource(line.repeat(300))).ok).toBe(true);
  });

  test.each(["!", "1 + ", "a ? 1 : "])("with no brackets, of %j, is refused too", async (step) => {
    expect(await compileSource(`let a;\nlet b = ${step.repeat(10_000)}a;`)).toMatchObject({
      problems: [{ place: { line: 2 }, explanation: { en: expect.stringMatching(/split/i) } }],
    });
  });
});
