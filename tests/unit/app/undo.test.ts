import { describe, expect, test } from "vitest";
import { undoChange } from "../../../src/app/keeping/undo-change.ts";
import { createProfile, type Tab } from "../support/tabs/profile.ts";
import {
  addAssets,
  assetsOf,
  buttons,
  code,
  historyOf,
  press,
  projectOf,
  said,
  shown,
  type,
  versionsOf,
  write,
} from "../support/tabs/student.ts";

async function draft() {
  const profile = createProfile();
  const tab = await profile.open("?game=blank");
  write(tab, "mine");
  return { profile, tab };
}

const REPLACING: Record<string, (tab: Tab) => void> = {
  reset: (tab) => tab.resetToStarter(),
  solution: (tab) => tab.applySolution({ files: { "main.ts": "solved" } }),
  restore: (tab) => tab.restoreVersion(projectOf("old")),
};

describe.each(Object.entries(REPLACING))("a %s", (reason, act) => {
  test("can be undone, and what was added since stays", async () => {
    const { tab } = await draft();
    act(tab);
    tab.addFile("later");
    type(tab, "later work");
    await addAssets(tab, { "cat.png": "cat" });
    tab.updateProject({ ...shown(tab), name: "Named since" });
    press(tab, "Undo");
    expect(shown(tab)).toMatchObject({
      name: "Named since",
      files: { "main.ts": "mine", "later.ts": "later work" },
    });
    expect(assetsOf(shown(tab))).toEqual({ "cat.png": "cat" });
  });

  test("loses its Undo once its text is edited, and points to the history", async () => {
    const { tab } = await draft();
    act(tab);
    type(tab, "// more");
    expect(buttons(tab)).toEqual([]);
    expect(said(tab)).toContain("still in Project › History");
    expect(await historyOf(tab.store, "game:blank")).toContainEqual([reason, "mine"]);
  });

  test("is in the history after a reload that comes before any save", async () => {
    const { profile, tab } = await draft();
    act(tab);
    const after = code(tab);
    const reloaded = await profile.reload(tab);
    expect(code(reloaded)).toBe(after);
    expect(await historyOf(reloaded.store, "game:blank")).toContainEqual([reason, "mine"]);
  });
});

test("a reset names the student's own files and assets, and all of them come back", async () => {
  const { tab } = await draft();
  tab.addFile("game.js");
  tab.setEntry("game.js");
  await addAssets(tab, { "cat.png": "cat" });
  const before = shown(tab);
  expect(tab.ownPaths(before, tab.openedFrom.value!.starter.project)).toEqual([
    "game.js",
    "cat.png",
  ]);
  tab.resetToStarter();
  // Ctrl+Z brings back the text alone.
  write(tab, "mine");
  press(tab, "Undo");
  expect(shown(tab)).toEqual(before);
  expect(await versionsOf(tab.store, "game:blank")).toContainEqual({
    reason: "reset",
    project: before,
  });
});

test("a deleted file comes back beside a new one of its name", async () => {
  const { tab } = await draft();
  tab.addFile("enemy");
  type(tab, "old");
  tab.deleteFile("enemy.ts");
  tab.addFile("enemy");
  type(tab, "new");
  press(tab, "Undo");
  expect(shown(tab).files).toEqual({ "main.ts": "mine", "enemy.ts": "new", "enemy-2.ts": "old" });
  expect(said(tab)).toContain("came back as enemy-2.ts");
});

test("so does a deleted asset", async () => {
  const { tab } = await draft();
  await addAssets(tab, { "cat.png": "old" });
  tab.deleteAsset("cat.png");
  await addAssets(tab, { "Cat.png": "new" });
  press(tab, "Undo");
  expect(assetsOf(shown(tab))).toEqual({ "Cat.png": "new", "cat-2.png": "old" });
});

test("undoing a replacement leaves the assets that came with it", async () => {
  const { tab } = await draft();
  await addAssets(tab, { "cat.png": "old" });
  await addAssets(tab, { "CAT.png": "new", "dog.png": "dog" });
  expect(assetsOf(shown(tab))).toEqual({ "cat.png": "new", "dog.png": "dog" });
  press(tab, "Undo");
  expect(assetsOf(shown(tab))).toEqual({ "cat.png": "old", "dog.png": "dog" });
});

/** The first file is the entry. */
const withFiles = (files: Record<string, string>) =>
  projectOf("", { files, entry: Object.keys(files)[0] });

test.each([
  [
    "a folder took its name",
    { m: "", "a.ts": "1" },
    { m: "" },
    { m: "", "a.ts/b.ts": "2" },
    { m: "", "a.ts/b.ts": "2", "a-2.ts": "1" },
  ],
  [
    "a file took its folder",
    { m: "", "a.ts/b.ts": "1" },
    { m: "" },
    { m: "", "a.ts": "2" },
    { m: "", "a.ts": "2", "a.ts-b.ts": "1" },
  ],
  [
    "the entry's name is taken",
    { "g.ts": "1" },
    { "m.ts": "" },
    { "m.ts": "", "g.ts": "2" },
    { "g-2.ts": "1", "g.ts": "2" },
  ],
  [
    "another entry was chosen",
    { "m.ts": "1" },
    { "m.ts": "" },
    { "n.ts": "2", "m.ts": "" },
    { "n.ts": "2", "m.ts": "1" },
  ],
])("an undo keeps everything when %s", (_, before, after, now, undone) => {
  const result = undoChange({ before: withFiles(before), after: withFiles(after) }, withFiles(now));
  expect(result).toEqual({
    state: "possible",
    project: withFiles(undone),
    renamed: expect.anything(),
  });
});
