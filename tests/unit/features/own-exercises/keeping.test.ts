import { expect, test } from "vitest";
import { EMPTY_DRAFT } from "../../../../src/formats/exercise/draft.ts";
import { stampOf, withoutSolution } from "../../../../src/formats/exercise/exercise.ts";
import { coins } from "../../support/own-exercise.ts";
import { createProfile, type Tab } from "../../support/tabs/profile.ts";
import { projectOf } from "../../support/tabs/student.ts";

const { id } = coins;
const own = { id, stamp: stampOf(coins) };
const easier = {
  ...coins,
  start: { ...coins.start, files: { "main.ts": "// easier" }, assets: { a: new Uint8Array(1) } },
};

async function projectIn(tab: Tab, projectId: string) {
  const loaded = await tab.store.load(projectId);
  return loaded.state === "found" ? loaded.project : undefined;
}

test("a link with the same id never takes the place of the teacher's copy", async () => {
  const tab = await createProfile().open();
  await tab.accept(coins);
  expect(await tab.teachersCopy(own)).toEqual({ state: "missing" });
  await tab.adopt(coins);
  await tab.accept(easier);
  expect(await tab.teachersCopy(own)).toEqual({ state: "same", exercise: coins });
  expect(await tab.teachersCopy({ id, stamp: stampOf(easier) })).toEqual({
    state: "differs",
    exercise: coins,
  });
});

test("a new version keeps the student's code, and moves their pass to the history", async () => {
  const tab = await createProfile().open();
  expect(await tab.standingOf(coins)).toBe("new");
  await tab.accept(coins);
  tab.store.save(id, projectOf("// mine"));
  const passed = { entry: "main.ts", files: { "main.ts": "// passed" } };
  await tab.store.updateProgress("blank", () => ({ [id]: { steps: [{ passed, hints: 1 }] } }));

  const reworded = { ...coins, task: "Other words" };
  expect([await tab.standingOf(coins), await tab.standingOf(reworded)]).toEqual(["known", "other"]);
  await tab.accept(reworded);
  expect((await tab.store.progress("blank"))[id]?.steps[0]?.passed).toEqual(passed);

  await tab.accept(easier);
  expect(await projectIn(tab, id)).toMatchObject({
    files: { "main.ts": "// mine" },
    assets: easier.start.assets,
  });
  expect((await tab.store.progress("blank"))[id]).toEqual({ steps: [{ hints: 1 }] });
  const versions = await tab.store.versions(id);
  const kept = await Promise.all(versions.map((it) => tab.store.loadVersion(id, it.id)));
  expect(JSON.stringify(kept)).toContain("// passed");
});

test("a draft that the student has not touched follows the new version", async () => {
  const tab = await createProfile().open();
  await tab.accept(coins);
  await tab.accept(easier);
  expect((await projectIn(tab, id))?.files).toEqual(easier.start.files);
});

test("the last key outlives a tab that is closed at once", async () => {
  const profile = createProfile();
  const tab = await profile.open();
  const begun = await tab.beginExercise(projectOf("// start"));
  void tab.keepDraft(begun, { ...EMPTY_DRAFT, task: "Half a sent" });
  tab.close();
  expect((await (await profile.open()).readDraft(begun)).task).toBe("Half a sent");
});

test("a backup carries finished and unfinished exercises to another browser", async () => {
  const tab = await createProfile().open();
  await tab.adopt(coins);
  const begun = await tab.beginExercise(projectOf("// start"));
  await tab.keepDraft(begun, { ...EMPTY_DRAFT, title: "Half" });
  const other = await createProfile().open();
  await other.store.restoreBackup(await tab.store.backup(), ({ name }) => name);
  expect(await other.madeExercises()).toEqual([coins]);
  expect((await other.readDraft(begun)).title).toBe("Half");
  expect((await projectIn(other, `${begun}-start`))?.files).toEqual({ "main.ts": "// start" });
});

test("adding the students' copy leaves the teacher their solution", async () => {
  const tab = await createProfile().open();
  await tab.adopt(coins);
  await tab.adopt(withoutSolution(coins));
  expect((await tab.madeExercises())[0]?.solution).toEqual(coins.solution);
});

test("deleting puts the code in the bin, even if it was never edited here", async () => {
  const tab = await createProfile().open();
  await tab.adopt(coins);
  await tab.deleteExercise(id);
  expect(await tab.teachersCopy(own)).toEqual({ state: "missing" });
  const binned = (await tab.store.bin()).map(({ summary }) => summary.name);
  expect(binned.sort()).toEqual(["Coins (solution)", "Coins (start code)"]);
});
