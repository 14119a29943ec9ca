import { describe, expect, test } from "vitest";
import {
  allFeaturesPath,
  attemptsOf,
  exerciseOf,
  exercisesOf,
  games,
  patched,
  solution,
  startOf,
} from "./support/content.ts";
import { checkStep } from "./support/harness.ts";
import { MAX_VERDICT_LENGTH } from "./support/limits.ts";

const catalogue = await Promise.all(
  games().map(async (game) => ({
    game,
    exercises: await Promise.all(
      exercisesOf(game).map(async (id) => ({ id, ...(await exerciseOf(game, id)) })),
    ),
  })),
);

/** Checks a step, and gives the English message of the verdict, which has to be of this kind. */
async function expectVerdict(kind: string, source: string, game: string, id: string, step: number) {
  const verdict = await checkStep(source, game, id, step, { thread: game });
  expect(verdict.kind, JSON.stringify(verdict, null, 2)).toBe(kind);
  const { es, en } = verdict.message;
  expect(es, "the message is translated").not.toBe(en);
  for (const text of [es, en]) {
    expect(text).not.toBe("");
    expect(text.length, text).toBeLessThanOrEqual(MAX_VERDICT_LENGTH);
  }
  expect(es, "Spanish has a decimal comma, outside code").not.toMatch(/^[^`]*\d\.\d/);
  return en;
}

function describeStep(game: string, exercise: string, step: number) {
  const attempts = attemptsOf(game, exercise).filter((attempt) => attempt.step === step);
  const passing = attempts.filter(({ kind }) => kind === "pass");
  const failing = attempts.filter(({ kind }) => kind === "fail");
  const verdict = (kind: string, source: string) =>
    expectVerdict(kind, source, game, exercise, step);

  test("has another solution, and two wrong attempts with different messages", () => {
    expect(passing.length).toBeGreaterThanOrEqual(1);
    expect(new Set(failing.map(({ expected }) => expected)).size).toBeGreaterThanOrEqual(2);
  });

  test("the starter fails", async () => {
    await verdict("fail", startOf(game, exercise));
  });

  test("the solution passes", async () => {
    await verdict("pass", solution(game, exercise, step));
  });

  for (const { name, path } of passing) {
    test(`${name} passes`, async () => {
      expect(patched(game, path)).not.toBe(solution(game, exercise, step));
      await verdict("pass", patched(game, path));
    });
  }

  for (const { name, path, expected } of failing) {
    test(`${name} fails`, async () => {
      expect(expected, `${path} begins with an "Expect:" line`).toBeDefined();
      expect(await verdict("fail", patched(game, path))).toContain(expected);
    });
  }
}

test("every game with exercises is found", () => {
  const folders = Object.keys(import.meta.glob("../../templates/*/exercises/*/check.ts"));
  const found = catalogue.flatMap(({ game, exercises }) =>
    exercises.map(({ id }) => `../../templates/${game}/exercises/${id}/check.ts`),
  );
  expect(found.sort()).toEqual(folders.sort());
});

for (const { game, exercises } of catalogue) {
  for (const { id, steps } of exercises) {
    describe(`${game} ${id}`, () => {
      test("every attempt file is named after one of its steps", () => {
        const strays = attemptsOf(game, id).filter(({ step }) => !steps[step]);
        expect(strays.map(({ path }) => path)).toEqual([]);
      });

      for (const step of steps.keys()) {
        describe(`step ${step + 1}`, () => describeStep(game, id, step));
      }
    });
  }

  for (const { id, steps } of exercises.filter(({ kind }) => kind === "feature")) {
    for (const step of steps.keys()) {
      test(`${game} with all features passes ${id} step ${step + 1}`, async () => {
        await expectVerdict("pass", patched(game, allFeaturesPath(game)), game, id, step);
      });
    }
  }
}
