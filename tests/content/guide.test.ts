import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exercisesOf } from "../../src/catalog/exercises.ts";
import { templates } from "../../src/catalog/games.ts";
import { parseGuide } from "../../tooling/vite/guide.ts";

const read = (path: string) => readFileSync(path, "utf8");
const SOURCES = { en: read("docs/teachers.md"), es: read("docs/teachers.es.md") };
const exercises = templates.flatMap(({ id }) => exercisesOf(id));

const code = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => read(`src/${path}`))
  .join("\n");

describe.each(["en", "es"] as const)("the guide in %s", (language) => {
  const source = SOURCES[language];
  const titleOf = ({ template, id }: (typeof exercises)[number]) =>
    /^# (.*)/.exec(read(`templates/${template}/exercises/${id}/task.${language}.md`))![1];

  test("says what every exercise teaches and where students stumble, and has no others", () => {
    const entry =
      /^#### (.+)\n\n`\?exercise=(.+)` · (\d+) min.*\n\n- _.+:_ .{20,}\n- _.+:_ .{40,}$/gm;
    const found = [...source.matchAll(entry)].map(([, ...parts]) => parts.join(" | "));
    const wanted = exercises.map((it) => [titleOf(it), it.id, it.minutes].join(" | "));
    expect(found.sort()).toEqual(wanted.sort());
  });

  test("has each exercise once in a plan of twelve weeks", () => {
    const plan = source.split("\n## ")[2]!;
    const weeks = [...plan.matchAll(/^\| \d+ +\| (.+?) +\|/gm)].map(([, titles]) => titles!);
    expect(weeks).toHaveLength(12);
    const planned = weeks.flatMap((week) => week.split(" · ")).filter((title) => title !== "–");
    expect(planned.sort()).toEqual(exercises.map(titleOf).sort());
  });

  test("names only controls that the page has", () => {
    const names = [...source.matchAll(/\*\*(.+?)\.?\*\*/g)].map(([, name]) => name);
    expect(names.length).toBeGreaterThan(20);
    expect(names.filter((name) => !code.includes(`${language}: "${name}"`))).toEqual([]);
  });

  test("links only to the site's own addresses", () => {
    const links = JSON.stringify(parseGuide(source, language)).match(/href=\\"[^"]*/g)!;
    expect(links.length).toBeGreaterThan(exercises.length);
    expect(links.filter((link) => !link.startsWith('href=\\"?'))).toEqual([]);
  });
});

test("both languages have the same sections, lists and tables", () => {
  const shapeOf = (language: "en" | "es") =>
    parseGuide(SOURCES[language], language).sections.map(({ body }) =>
      body.match(/<(?:h\d|p|li|tr|strong|a)\b/g)?.join(""),
    );
  expect(shapeOf("es")).toEqual(shapeOf("en"));
});
