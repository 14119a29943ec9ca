import { expect, test } from "vitest";
import { nextAction, stepNamed } from "../../../../src/features/course/next-action.ts";

// One letter a step: - is still to pass, p is passed, q is passed with its question unanswered.
test.each([
  ["p--", 1, "more", { kind: "check" }],
  ["p--", 0, "more", { kind: "step", step: 1 }],
  ["q--", 0, "more", { kind: "answer", step: 0 }],
  ["p-p", 2, "more", { kind: "step", step: 1 }],
  ["qpp", 2, "more", { kind: "answer", step: 0 }],
  ["ppq", 2, undefined, { kind: "answer", step: 2 }],
  ["ppp", 2, "more", { kind: "exercise", id: "more" }],
  ["ppp", 2, undefined, { kind: "hand-in" }],
])("with steps %s, at step %d and before %s", (steps, step, nextExercise, action) => {
  const passed = [...steps].map((state) => state !== "-");
  const unanswered = [...steps].map((state) => state === "q");
  expect(nextAction({ step, passed, unanswered, nextExercise })).toEqual(action);
});

test("an address names a step from 1, and nothing else is one", () => {
  expect(["1", "3", "02"].map((text) => stepNamed(text, 3))).toEqual([0, 2, 1]);
  for (const text of ["0", "4", "-1", "1.5", "", "two", "1e9", undefined])
    expect(stepNamed(text, 3), text).toBeUndefined();
});
