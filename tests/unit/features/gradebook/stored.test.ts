// With the real store, in one browser.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  accepted,
  keepOn,
  keptFeedback,
  solutionWithheld,
} from "../../../../src/app/assignments.ts";
import { keepExercise } from "../../../../src/app/own-exercises/kept.ts";
import { shelf } from "../../../../src/app/shelves.ts";
import { store } from "../../../../src/app/store.ts";
import { homework, ownItem, upToDate } from "../../../../src/features/assignments/homework.ts";
import {
  classes,
  comments,
  filing,
  marks,
  matches,
} from "../../../../src/features/gradebook/records.ts";
import { collectAssignment, collectProject } from "../../../../src/features/hand-in/collecting.ts";
import { rowRecords } from "../../../../src/features/review/row-records.ts";
import { recordOf } from "../../../../src/features/review/rows.ts";
import { stampOf } from "../../../../src/formats/exercise/exercise.ts";
import { worksOf } from "../../../../src/formats/hand-in.ts";
import { decodeLink } from "../../../../src/formats/link/link.ts";
import { starterProject } from "../../../../src/project/project.ts";
import { draftId } from "../../../../src/storage/store.ts";
import { coins } from "../../support/own-exercise.ts";

test("every record of a released gradebook opens, and a damaged one costs only itself", async () => {
  await store.restoreBackup(readFileSync("tests/fixtures/storage/backup-2.json"), String);
  await shelf("classes").put("torn", { name: 3 });
  const mirrors = {
    rowRecords,
    classes,
    matches,
    marks,
    comments,
    filing,
    homework,
    accepted,
    keptFeedback,
  };
  for (const [name, { load, all, damaged }] of Object.entries(mirrors)) {
    await load();
    await expect.poll(() => all.value.size, { message: name }).toBeGreaterThan(0);
    expect(damaged.value).toEqual(name === "classes" ? ["torn"] : []);
  }
  expect(rowRecords.all.value.get("a")).toMatchObject({ name: "Begoña", trials: { length: 3 } });
  expect(await decodeLink(await shelf("handIns").get("a"))).toMatchObject({ kind: "hand-in" });
});

test("solutions are withheld from the first assigned step on, while the assignment is kept", async () => {
  const items = [{ kind: "exercise", template: "block-breaker", exercise: "capsule", steps: [1] }];
  const withheld = () => [0, 1, 2].map((step) => solutionWithheld("capsule", step));
  await keepOn(accepted, { id: "w", title: "", note: "", solutions: false, items });
  await expect.poll(withheld).toEqual([false, true, true]);
  await accepted.set("w", undefined);
  expect(withheld()).toEqual([false, false, false]);
});

test("a teacher's own exercise travels in an assignment as it is today, without its solution", async () => {
  const gone = { kind: "own", id: "own-gone", title: "Gone", template: "blank", link: "x" };
  const set = { id: "w", title: "", items: [await ownItem(coins), gone] };
  await keepExercise("made", { ...coins, task: "Changed" });
  const [changed, kept] = (await upToDate(set)).items;
  const { exercise } = await decodeLink(changed.link);
  expect([exercise.task, exercise.solution, kept]).toEqual(["Changed", undefined, gone]);
});

describe("a hand-in gathers", async () => {
  const GAME = "tower-defense";
  const draft = starterProject(GAME, "// draft");
  const hunt = { ...starterProject(GAME, "// hunt"), hunt: "wave-trouble" };
  const named = { ...starterProject("blank", "// final"), name: "Final" };
  const pass = { passed: { entry: "main.ts", files: draft.files }, hints: 1 };
  store.save(draftId(GAME), draft);
  store.save(draftId(GAME, hunt.hunt), hunt);
  store.save("p1", named);
  await keepExercise("given", coins);
  await store.updateProgress(GAME, () => ({
    upgrade: { steps: [pass, pass] },
    "wave-trouble": { steps: [pass] },
    "own-0123456789abcdef": { steps: [pass] },
  }));
  const outline = (collected) =>
    worksOf(collected).map(({ project, progress }) => [
      project.files["main.ts"].slice(0, 8),
      ...Object.keys(progress),
    ]);

  test("each exercise with its own code, whichever draft is open", async () => {
    expect(outline(await collectProject({ project: draft, exercise: "targeting" }))).toEqual([
      ["// draft", "upgrade", "targeting"],
      ["// hunt", "wave-trouble"],
    ]);
    expect(outline(await collectProject({ project: hunt }))).toEqual([
      ["// hunt", "wave-trouble"],
      ["// draft", "upgrade"],
    ]);
  });

  test("only what an assignment asks for", async () => {
    const items = [
      { kind: "exercise", template: GAME, exercise: "upgrade", steps: [0] },
      { kind: "exercise", template: "match-three", exercise: "gem-kinds", steps: [0] },
      await ownItem(coins),
      { kind: "project" },
    ];
    const collected = await collectAssignment({ id: "w", title: "W", items }, "p1");
    expect(worksOf(collected)).toMatchObject([
      { project: draft, progress: { upgrade: { steps: [{ passed: pass.passed }, {}] } } },
      { project: coins.start, own: { id: coins.id, stamp: stampOf(coins) } },
      { project: named, chosen: true },
    ]);
    expect(JSON.stringify(collected)).not.toMatch(/hints|RecreoV/);
    const sent = { kind: "hand-in", handIn: { student: "", ...collected } };
    expect(recordOf({ origin: "" }, sent, 0).claims).toEqual([
      { part: 0, exercise: "upgrade", step: 0 },
      { part: 1, exercise: coins.id, step: 0, tried: true },
    ]);
  });
});
