// Harmless changes change no verdict. docs/fairness.md says what is run, and how to run it all.

import { describe, expect, test } from "vitest";
import type { Code } from "../../src/project/project.ts";
import { codeOf } from "../support/compile.ts";
import { generalChanges } from "./harmless/changes.ts";
import type { Change, Harmless } from "./harmless/editing.ts";
import {
  attemptsOf,
  exerciseOf,
  exercisesOf,
  games,
  patched,
  solution,
  startOf,
} from "./support/content.ts";
import { checkStep } from "./support/harness.ts";

const WHOLE_MATRIX = process.env.HARMLESS === "all";

const ownParts = import.meta.glob<Harmless | undefined>("./harmless/*.ts", {
  eager: true,
  import: "default",
});

type Named = [name: string, change: Change];

function changesFor(game: string, exercise: string): Named[] {
  const own = ownParts[`./harmless/${game}.ts`];
  const all = { ...own?.changes, ...generalChanges(own?.keepNames) };
  return Object.entries(all).filter(([name]) => {
    const except = own?.except?.[name] ?? [];
    return except !== "all" && !except.includes(exercise);
  });
}

function laidOver(source: string, changes: Named[]): Code {
  return changes.reduce((code, [name, change]) => {
    const changed = change(code);
    expect(changed, `"${name}" changes the source`).not.toEqual(code);
    return changed;
  }, codeOf(source));
}

/** Other speeds and sizes give other figures. */
const withoutFigures = (text: string) => text.replace(/\d+(\.\d+)?/g, "#");

function describeStep(game: string, exercise: string, step: number, isLast: boolean) {
  const changes = changesFor(game, exercise);
  const cases = [
    { name: "the start", kind: "fail", source: () => startOf(game, exercise) },
    { name: "the solution", kind: "pass", source: () => solution(game, exercise, step) },
    ...attemptsOf(game, exercise)
      .filter((attempt) => attempt.step === step)
      .map((attempt) => ({ ...attempt, source: () => patched(game, attempt.path) })),
  ];
  for (const { name, kind, source, ...rest } of cases) {
    async function expectSameVerdict(laid: Named[]) {
      // The other tests play in English.
      const code = laidOver(source(), laid);
      const verdict = await checkStep(code, game, exercise, step, { language: "es", thread: game });
      expect(verdict.kind, verdict.message.en).toBe(kind);
      const expected = ("expected" in rest && rest.expected) || "";
      expect(withoutFigures(verdict.message.en)).toContain(withoutFigures(expected));
    }

    test(`${name}, with all changes`, () => expectSameVerdict(changes));
    if (!WHOLE_MATRIX && !(isLast && name === "the solution")) continue;
    for (const change of changes) {
      test(`${name}, with only ${change[0]}`, () => expectSameVerdict([change]));
    }
  }
}

for (const game of games()) {
  for (const exercise of exercisesOf(game)) {
    const { steps } = await exerciseOf(game, exercise);
    for (const step of steps.keys()) {
      describe(`${game} ${exercise} step ${step + 1}`, () =>
        describeStep(game, exercise, step, step === steps.length - 1));
    }
  }
}

test.each(games().filter((game) => exercisesOf(game).length > 0))(
  "%s has changes of its own, and excepts only changes and exercises that exist",
  (game) => {
    const { changes = {}, except = {} } = ownParts[`./harmless/${game}.ts`] ?? {};
    expect(Object.keys(changes)).not.toEqual([]);
    for (const [name, exercises] of Object.entries(except)) {
      expect({ ...changes, ...generalChanges() }).toHaveProperty([name]);
      if (exercises !== "all") expect(exercisesOf(game)).toEqual(expect.arrayContaining(exercises));
    }
  },
);
