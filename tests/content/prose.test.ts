import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exercisesOf, huntOf } from "../../src/catalog/exercises.ts";
import { PLACEHOLDER } from "../../src/catalog/prose.ts";
import { codeAfter } from "../../src/catalog/solutions.ts";
import { loadLesson, loadTask } from "../../src/catalog/texts.ts";
import { withLines } from "../../src/features/course/kinds/given-lines.ts";
import { findConstants } from "../../src/project/constants.ts";
import { findRegions } from "../../src/project/regions.ts";
import { games, solution, starter, startOf } from "./support/content.ts";

/** Every text in a lesson or task, by its path. */
function texts(value: unknown, path = ""): [string, string][] {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => texts(inner, `${path}/${key}`));
}

function regionText(source: string, name: string) {
  const { line = 1, endLine = 0 } = findRegions(source).find((other) => other.name === name) ?? {};
  return source
    .split("\n")
    .slice(line - 1, endLine)
    .join("\n");
}

describe.each(games().filter((game) => game !== "blank"))("%s", (game) => {
  const source = starter(game);
  const regions = findRegions(source);

  function expectTranslated(es: object, en: object, code = source) {
    const constants = findConstants("main.ts", code).map(({ name }) => name);
    const [spanish, english] = [texts(es), texts(en)];
    expect(spanish.map(([path]) => path)).toEqual(english.map(([path]) => path));
    english.forEach(([path, text], index) => {
      const other = spanish[index][1];
      const prose = text.replace(/<pre.*?<\/pre>/gs, "").trim();
      // Code is the same but for its comments, and an option may be a number or a name.
      const mayMatch = /\/puzzle\/(lines|options)\//.test(path);
      if (/\/(region|exercise|kind)$/.test(path)) expect(other, path).toBe(text);
      else if (prose !== "" && !mayMatch) expect(other, path).not.toBe(text);
      expect(text && other, path).not.toBe("");
      for (const [, name] of (text + other).matchAll(PLACEHOLDER))
        expect(constants).toContain(name);
    });
  }

  test("has a picture in each language", () => {
    for (const language of ["es", "en"]) {
      expect(
        existsSync(new URL(`../../templates/${game}/picture.${language}.png`, import.meta.url)),
      ).toBe(true);
    }
  });

  test("its lesson explains every region in both languages, and ends with what it simplifies", async () => {
    const [es, en] = await Promise.all([loadLesson(game, "es"), loadLesson(game, "en")]);
    expectTranslated(es, en);
    const explained = en.sections.flatMap(({ region }) => region ?? []);
    expect(explained.sort()).toEqual(regions.map(({ name }) => name).sort());
    for (const id of en.sections.flatMap(({ exercise }) => exercise ?? [])) {
      expect(exercisesOf(game).map((exercise) => exercise.id)).toContain(id);
    }
    expect(en.sections.at(-1)?.body).toContain("<li>");
  });

  test.each(exercisesOf(game))(
    "$id has every step in both languages, and a line to go to",
    async (exercise) => {
      const [es, en] = await Promise.all([loadTask(exercise, "es"), loadTask(exercise, "en")]);
      const start = startOf(game, exercise.id);
      expectTranslated(es, en, start);
      expect(en.steps).toHaveLength(exercise.steps.length);
      for (const { hints } of en.steps) expect(hints.length).toBeGreaterThanOrEqual(2);
      if (exercise.lab) expect(en.steps.some(({ question }) => question)).toBe(true);
      for (const [step, target] of exercise.steps.entries()) {
        const { puzzle } = en.steps[step];
        expect(es.steps[step].puzzle?.right).toBe(puzzle?.right);
        const lines = puzzle?.lines.map(({ text }) => text) ?? [];
        // A student comes to a step with the one before it done, or else from the start.
        const before = step === 0 ? start : solution(game, exercise.id, step - 1);
        let codes = [before, start];
        if (lines.length > 0) {
          expect(regionText(before, target.region), "given lines replace no code").toBe("");
          const code = { entry: "main.ts", files: { "main.ts": before } };
          codes = [withLines(code, target, lines).files["main.ts"]];
        }
        const places = codes.map((code) => regionText(code, target.region));
        expect(places.join("\n"), `step ${step + 1}`).toContain(target.find ?? "#region");
      }
    },
  );

  test.each(exercisesOf(game))("$id is served as its patches say", async (exercise) => {
    const last = exercise.steps.length - 1;
    expect(await codeAfter(exercise, -1, "en")).toBe(startOf(game, exercise.id));
    expect(await codeAfter(exercise, last, "en")).toBe(solution(game, exercise.id, last));
    if (huntOf(exercise)) expect(startOf(game, exercise.id)).not.toBe(source);
  });
});
