import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { inLanguage } from "../../src/catalog/comments/in-language.ts";
import { commentsOf, translateComments } from "../../src/catalog/comments/translate.ts";
import { loadStarter, starterOf } from "../../src/catalog/games.ts";
import { decodeLink, encodeLink } from "../../src/formats/link/link.ts";
import { starterProject } from "../../src/project/project.ts";
import { commentTableOf } from "../../tooling/spanish-comments.js";
import { exerciseOf, exercisesOf, games, solution, starter, startOf } from "./support/content.ts";

const bare = (source: string) =>
  transformSync(source, { loader: "ts", minifyWhitespace: true }).code;

/** Without the lines that only name a region. */
const marksIn = (source: string) =>
  source.split("\n").filter((line) => /(^|\s)\/\/(?! #)|^\s*\/?\*.*\w/.test(line)).length;

test.each([
  ["const A = 1; // one", "const A = 1; // uno"],
  ["  // one", "  // uno"],
  ["/** one */", "/** uno */"],
  ["/**\n * one\n */", "/**\n * uno\n */"],
  ['const one = "one"; // one more', 'const one = "one"; // one more'],
  ['load("https://one");', 'load("https://one");'],
  ["// #region one", "// #region one"],
  ["// constructor", "// constructor"],
])("%j becomes %j", (english, spanish) => {
  expect(translateComments(english, { one: "uno", "#region one": "no" })).toBe(spanish);
});

describe.each(games())("%s", (game) => {
  const folders = exercisesOf(game).map((id) => `templates/${game}/exercises/${id}`);
  const tables = [`templates/${game}`, ...folders].map((folder) => commentTableOf(folder));
  const table = Object.assign({}, ...tables);

  async function sources() {
    const all = [starter(game)];
    for (const id of exercisesOf(game)) {
      const { steps } = await exerciseOf(game, id);
      all.push(startOf(game, id), ...steps.map((_, step) => solution(game, id, step)));
    }
    return all;
  }

  test("every comment that a student is given has one Spanish text, and none is left over", async () => {
    const used = new Set((await sources()).flatMap(commentsOf));
    expect([...used].filter((comment) => !(comment in table))).toEqual([]);
    expect(Object.keys(table).filter((comment) => !used.has(comment))).toEqual([]);
    const entries = tables.flatMap((one) => Object.entries(one));
    expect(entries.filter(([english, spanish]) => table[english] !== spanish)).toEqual([]);
    expect(commentsOf(starter(game)).filter((comment) => !(comment in tables[0]))).toEqual([]);
  });

  test("Spanish changes every comment, no code and no line number", async () => {
    for (const english of await sources()) {
      const spanish = await inLanguage(game, english, "es");
      expect(commentsOf(english)).toHaveLength(marksIn(english));
      expect(spanish.split("\n")).toHaveLength(english.split("\n").length);
      expect(bare(spanish)).toBe(bare(english));
    }
  });

  test("both starters come with one build, and each knows its own constants", async () => {
    const [es, en] = await Promise.all([loadStarter(game, "es"), loadStarter(game, "en")]);
    const source = es.project.files["main.ts"];
    expect(source).toBe(await inLanguage(game, starter(game), "es"));
    expect(source).not.toBe(starter(game));
    expect(es.build.code).toBe(en.build.code);
    for (const { name, start, comment } of es.build.constants) {
      expect(source.slice(0, start).trimEnd()).toMatch(new RegExp(`${name}\\b[^\\n]*=$`));
      if (comment !== "") expect(source).toContain(comment.slice(0, 20));
    }
  });

  test("a draft keeps the starter of its own comments, in either page language", async () => {
    for (const written of ["es", "en"] as const) {
      const lines = (await inLanguage(game, starter(game), written)).split("\n");
      for (const kept of [lines, lines.slice(0, 20)]) {
        const draft = starterProject(game, `${kept.join("\n")}\n// mío`);
        for (const page of ["es", "en"] as const) {
          expect((await starterOf(draft, page)).language).toBe(written);
        }
      }
    }
    expect((await starterOf(starterProject(game, "add([]);"), "es")).language).toBe("es");
  });

  test("a Spanish draft has as short a link as an English one", async () => {
    const source = await inLanguage(game, starter(game), "es");
    const project = starterProject(game, source.replace(/ = \d+;/, " = 21;"));
    const shared = { kind: "game", project, playOnly: false } as const;
    const link = await encodeLink(shared);
    expect(link.length).toBeLessThan(120);
    expect(await decodeLink(link)).toEqual(shared);
  });
});

test("the code in Spanish lessons and tasks has no comment from the English ones", () => {
  const comments = (path: string) =>
    [...readFileSync(path, "utf8").matchAll(/```ts.*?\n(.*?)```/gs)]
      .flatMap(([, code]) => commentsOf(code))
      .filter((comment) => /[a-z]{3,} [a-z]{2,}/.test(comment) && !/[;(=]/.test(comment));
  const spanish = readdirSync("templates", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".es.md"))
    .map((path) => `templates/${path}`);
  expect(spanish).not.toHaveLength(0);
  for (const path of spanish) {
    const english = comments(path.replace(".es.", ".en."));
    expect(
      comments(path).filter((comment) => english.includes(comment)),
      path,
    ).toEqual([]);
  }
});
