import { describe, expect, test } from "vitest";
import { applyEdits, placeAt } from "../../../src/project/problem.ts";
import { starter } from "../support/content.ts";
import { problemsOf, typeProblemsOf } from "./problems.ts";
import { PRELUDE, SLIPS } from "./slips.ts";
import { WORKING } from "./working.ts";

const alone = (code: string) => `kaplay();\n${PRELUDE}\n${code}\n`;

function inStarter(code: string) {
  const indented = `${PRELUDE}\n${code}`.replace(/^/gm, "  ");
  return starter("block-breaker")
    .replace('go("title");', 'go("game");')
    .replace("  const paddle = addPaddle();", (line) => `${indented}\n${line}`);
}

const MARK = /⟦([^¦]*)¦([^⟧]*)⟧/g;
const wrong = (marked: string) => marked.replace(MARK, "$1").replace("▶", "");
const right = (marked: string) => marked.replace(MARK, "$2").replace("▶", "");
const bare = (source: string) => source.replace(/\s/g, "");

function lineOf(marked: string) {
  const upTo = marked.slice(0, marked.indexOf(marked.includes("▶") ? "▶" : "⟦"));
  return placeAt("", wrong(upTo), Infinity).line;
}

describe.each(Object.entries(SLIPS))("%s", (_, rows) => {
  test.each(rows)("%j", async (code, words, fix) => {
    for (const marked of [alone(code), inStarter(code)]) {
      const source = wrong(marked);
      const problems = await problemsOf(source);
      const [first] = problems;
      const told = problems
        .map((it) => `${it.kind} ${it.message}: ${it.explanation?.en}`)
        .join("\n");
      expect(first?.explanation?.en ?? "", told).toMatch(words);
      expect(first.explanation?.es).not.toBe(first.explanation?.en);
      expect(first.place?.line, told).toBe(lineOf(marked));
      expect(first.fix ? "fix" : "no fix", told).toBe(fix);
      // No click, of this problem or of an echo, leads anywhere but to the cure.
      for (const { fix } of problems) {
        if (fix) expect(bare(applyEdits(source, fix.edits)), told).toBe(bare(right(marked)));
      }
    }
  });

  test("and the cures have no problem", () => {
    const cures = rows.map(([code]) => `{\n${right(code)}\n}`).join("\n");
    expect(typeProblemsOf({ "main.ts": alone(cures) })).toEqual([]);
  });
});

test.each(WORKING)("working JavaScript has no problem: %j", async (code) => {
  const problems = await problemsOf(alone(code));
  expect(problems, problems[0]?.message).toEqual([]);
});

test("a } that comes before its { closes nothing", async () => {
  const [first] = await problemsOf(alone("hop();\n}\nhop();\nfunction twice() {"));
  expect(first.explanation?.en).toMatch(/This \} closes nothing/);
});

test("a ready-made sprite that is not loaded names the line that loads it", async () => {
  const source = `${starter("first-steps")}add([sprite("grape")]);\n`;
  const [first] = await problemsOf(source);
  expect(first.explanation?.en).toContain('loadReadyMade("grape");');
  expect(first.place?.line).toBe(source.trimEnd().split("\n").length);
});

test("a slip is found in a JavaScript file too", () => {
  const problems = typeProblemsOf({ "main.ts": "", "game.js": "let a = 1;\nif (a = 2) a++;" });
  expect(problems).toMatchObject([{ place: { file: "game.js", line: 2 } }]);
});
