import { expect, test } from "vitest";
import { exercisesOf } from "../../src/catalog/exercises.ts";
import { codeAfter } from "../../src/catalog/solutions.ts";
import { loadTask } from "../../src/catalog/texts.ts";
import { TypeService } from "../../src/editor/types/service.ts";
import { indented, orderOf, withLines } from "../../src/features/course/kinds/given-lines.ts";
import { LANGUAGES } from "../../src/project/language.ts";
import { codeOf } from "../support/compile.ts";
import { solution, starter, startOf } from "./support/content.ts";
import { checkStep } from "./support/harness.ts";
import { courseOf, proposed } from "./support/solutions.ts";

const GAME = "first-steps";
const exercises = exercisesOf(GAME);
const course = await courseOf(GAME);

/** Code that does not build passes nothing. */
const passes = (source: string, id: string, step: number) =>
  checkStep(source, GAME, id, step, { thread: GAME }).then(
    ({ kind }) => kind === "pass",
    () => false,
  );

test("the first program has at most 30 lines, and ten exercises grow it", () => {
  expect(starter(GAME).trimEnd().split("\n").length).toBeLessThanOrEqual(30);
  const ends = exercises.map(({ id, steps }) => solution(GAME, id, steps.length - 1));
  expect(ends).toHaveLength(10);
  expect(exercises.map(({ id }) => startOf(GAME, id))).toEqual([
    starter(GAME),
    ...ends.slice(0, -1),
  ]);
});

test.each(exercises)(
  "$id shows a Scratch block, and begins with a prediction",
  async (exercise) => {
    for (const language of LANGUAGES) {
      const { introduction, steps } = await loadTask(exercise, language);
      expect(introduction).toContain("scratch-block");
      expect(steps[0].puzzle?.kind).toBe("predict");
    }
  },
);

test.each(exercises)(
  "$id: the lines that a step brings make its solution, but for a bug",
  async (exercise) => {
    for (const language of LANGUAGES) {
      for (const [step, { puzzle }] of (await loadTask(exercise, language)).steps.entries()) {
        if (!puzzle?.lines.length) continue;
        const before = codeOf(await codeAfter(exercise, step - 1, language));
        const put = (lines: string[]) =>
          withLines(before, exercise.steps[step], lines).files["main.ts"];
        const lines = puzzle.lines.map(({ text }) => text);
        const solved = (await codeAfter(exercise, step, language)).split("\n");
        const wrong = put(lines)
          .split("\n")
          .filter((line, at) => line !== solved[at]);
        expect(wrong).toEqual(puzzle.kind === "bug" ? [lines[puzzle.right]] : []);
        if (puzzle.kind === "predict" || language !== "en") continue;
        const asGiven =
          puzzle.kind === "bug" ? lines : indented(orderOf(lines.length).map((at) => lines[at]));
        expect(await passes(put(asGiven), exercise.id, step)).toBe(false);
        // "Solution" has to cope with the lines as they were given, even if they do not build.
        const { files } = await proposed(
          course.find(({ id }) => id === exercise.id)!,
          step,
          put(asGiven),
        );
        expect(files["main.ts"]).toBe(solved.join("\n"));
      }
    }
  },
);

test.each(exercises)("$id: no step is passed by the one before it", async ({ id, steps }) => {
  for (let step = 1; step < steps.length; step++) {
    const verdict = await checkStep(solution(GAME, id, step - 1), GAME, id, step, { thread: GAME });
    expect(verdict.kind, `step ${step + 1}`).toBe("fail");
  }
});

test("no solution has a red line in the editor", () => {
  const types = new TypeService("en");
  for (const { id, steps } of exercises) {
    for (const step of steps.keys()) {
      types.update([["main.ts", solution(GAME, id, step)]]);
      expect(types.problems(), `${id}, step ${step + 1}`).toEqual([]);
    }
  }
});
