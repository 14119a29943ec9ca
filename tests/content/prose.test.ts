import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exercisesOf } from "../../src/catalog/exercises.ts";
import { PLACEHOLDER } from "../../src/catalog/prose.ts";
import { loadLesson, loadTask } from "../../src/catalog/texts.ts";
import { proposeSolution } from "../../src/features/course/solutions/proposal.ts";
import { findConstants } from "../../src/project/constants.ts";
import { findRegions } from "../../src/project/regions.ts";
import { games, starter } from "./support/content.ts";
import { checkStep } from "./support/harness.ts";

/** Every text in a lesson or task, by its path. */
function texts(value: unknown, path = ""): [string, string][] {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => texts(inner, `${path}/${key}`));
}

describe.each(games().filter((game) => game !== "blank"))("%s", (game) => {
  const source = starter(game);
  const regions = findRegions(source);
  const constants = findConstants("main.ts", source).map(({ name }) => name);

  function expectTranslated(es: object, en: object) {
    const [spanish, english] = [texts(es), texts(en)];
    expect(spanish.map(([path]) => path)).toEqual(english.map(([path]) => path));
    english.forEach(([path, text], index) => {
      const other = spanish[index][1];
      const prose = text.replace(/<pre.*?<\/pre>/gs, "").trim();
      if (/\/(region|exercise)$/.test(path)) expect(other, path).toBe(text);
      else if (prose !== "") expect(other, path).not.toBe(text);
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
      expectTranslated(es, en);
      expect(en.steps).toHaveLength(exercise.steps.length);
      for (const { hints } of en.steps) expect(hints.length).toBeGreaterThanOrEqual(2);
      if (exercise.lab) expect(en.steps.some(({ question }) => question)).toBe(true);
      for (const { region, find = "#region" } of exercise.steps) {
        const { line, endLine } = regions.find(({ name }) => name === region)!;
        expect(
          source
            .split("\n")
            .slice(line - 1, endLine)
            .join("\n"),
        ).toContain(find);
      }
    },
  );

  test("every solution, applied in order, fits on top of those before it", async () => {
    let current = `${source}// my own line\n`;
    for (const exercise of exercisesOf(game)) {
      for (const step of exercise.steps.keys()) {
        const passes = async (text: string) =>
          (await checkStep(text, game, exercise.id, step).catch(() => undefined))?.kind === "pass";
        const proposal = await proposeSolution(
          exercise,
          step,
          { starter: source, current, earlier: [] },
          passes,
        );
        expect(proposal.keeps, `${exercise.id}, step ${step + 1}`).toBe("current");
        current = proposal.text;
      }
    }
    expect(current).toContain("// my own line");
  });
});
