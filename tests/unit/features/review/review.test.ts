import { describe, expect, test } from "vitest";
import { findExercise } from "../../../../src/catalog/exercises.ts";
import { handedWork } from "../../../../src/features/hand-in/hand-in.ts";
import { wholeExercise } from "../../../../src/features/hand-in/subjects.ts";
import { sortEntries } from "../../../../src/features/review/book/entries.ts";
import {
  isPending,
  overall,
  plainName,
  recordOf,
  stepStates,
} from "../../../../src/features/review/rows.ts";
import type { Shared } from "../../../../src/formats/shared.ts";
import type { Progress } from "../../../../src/project/progress.ts";
import { starterProject } from "../../../../src/project/project.ts";

const project = starterProject("block-breaker", "kaplay();\n");
const passed = { entry: project.entry, files: project.files };
const SOURCE = { origin: "", link: "" };

const handIn = (student: string, progress: Progress = {}): Shared => ({
  kind: "hand-in",
  handIn: { student, project, progress },
});

test("a hand-in has passes, answers and figures, and no hints", () => {
  const figures = [{ label: "20", metric: "score", games: 2, mean: 1, low: 0, high: 2 }];
  const work = {
    steps: [
      { passed, hints: 2 },
      { answer: " Sí\n", picks: [1] },
    ],
    figures,
  };
  expect(handedWork(work)).toStrictEqual({
    steps: [{ passed }, { answer: "Sí", picks: [1] }],
    figures,
  });
  expect(handedWork(work, [0]).steps).toStrictEqual([{ passed }, {}]);
});

describe("rows", () => {
  const maxAngle = wholeExercise(findExercise("max-angle")!);

  test("a claimed pass counts for nothing until it is checked", () => {
    const progress = {
      "max-angle": { steps: [{}, { passed }, { passed }] },
      "gem-kinds": { steps: [{ passed }] },
    };
    const row = recordOf(SOURCE, handIn("Ana", progress), 1);
    expect(row.claims).toEqual([
      { part: 0, exercise: "max-angle", step: 0, tried: true },
      { part: 0, exercise: "max-angle", step: 1 },
    ]);
    expect(stepStates(row, maxAngle)).toEqual(["absent", "checking"]);
    expect(isPending({ ...row, trials: [{ kind: "runs" }] })).toBe(true);
  });

  test.each([
    [["pass", "pass"], "pass"],
    [["pass", "absent"], "partial"],
    [["pass", "error", "fail"], "fail"],
    [["fail", "checking"], "checking"],
    [["absent", "absent"], "absent"],
  ] as const)("%j comes to %s", (states, expected) => {
    expect(overall([...states])).toBe(expected);
  });

  test.each([
    ["  Ana\n\tMaría ", "Ana María"],
    ["\u202eAna\u2067", "Ana"],
    ["\u200b\u200d", ""],
    ["ليلى", "ليلى"],
    ["😀".repeat(500), `${"😀".repeat(80)}…`],
  ])("the name %#", (name, plain) => {
    expect(plainName(name)).toBe(plain);
  });

  test("names sort as the language does, and the nameless go last", () => {
    const rows = ["", "Óscar", "Ñu", "grupo 10", "Nuria", "Grupo 9"].map((name) => ({
      row: { name },
    }));
    const sorted = ["Grupo 9", "grupo 10", "Nuria", "Ñu", "Óscar"];
    expect(sortEntries(rows, "ascending", "es").map(({ row }) => row.name)).toEqual([
      ...sorted,
      "",
    ]);
    expect(sortEntries(rows, "descending", "es").map(({ row }) => row.name)).toEqual([
      ...sorted.toReversed(),
      "",
    ]);
  });
});
