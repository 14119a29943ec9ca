import { describe, expect, test } from "vitest";
import { exercisesOf } from "../../../../src/catalog/exercises.ts";
import { handInOf } from "../../../../src/features/hand-in/hand-in.ts";
import {
  isPending,
  overall,
  plainName,
  rowOf,
  sortRows,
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
  const made = handInOf(" Ana ", project, {
    "max-angle": { steps: [{ passed, hints: 2 }, { answer: " Sí\n" }], figures },
    capsule: { steps: [{ hints: 1, answer: "  " }] },
  });
  expect(made.student).toBe("Ana");
  expect(made.progress).toStrictEqual({
    "max-angle": { steps: [{ passed }, { answer: "Sí" }], figures },
  });
});

describe("rows", () => {
  const [maxAngle] = exercisesOf("block-breaker");

  test("a claimed pass counts for nothing until it is checked", () => {
    const progress = {
      "max-angle": { steps: [{}, { passed }, { passed }] },
      "gem-kinds": { steps: [{ passed }] },
    };
    const row = rowOf(1, SOURCE, handIn("Ana", progress));
    expect(row.claims).toEqual([{ exercise: "max-angle", step: 1 }]);
    expect(stepStates(row, maxAngle)).toEqual(["absent", "checking"]);
    expect(isPending({ ...row, trial: { kind: "runs" } })).toBe(true);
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
    const rows = ["", "Óscar", "Ñu", "grupo 10", "Nuria", "Grupo 9"].map((name, id) =>
      rowOf(id, SOURCE, handIn(name)),
    );
    const sorted = ["Grupo 9", "grupo 10", "Nuria", "Ñu", "Óscar"];
    expect(sortRows(rows, "ascending", "es").map(({ name }) => name)).toEqual([...sorted, ""]);
    expect(sortRows(rows, "descending", "es").map(({ name }) => name)).toEqual([
      ...sorted.toReversed(),
      "",
    ]);
  });
});
