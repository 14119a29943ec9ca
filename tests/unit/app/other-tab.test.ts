import { describe, expect, test } from "vitest";
import { createProfile } from "../support/tabs/profile.ts";
import {
  addAssets,
  assetsOf,
  buttons,
  code,
  historyOf,
  press,
  said,
  shown,
  stored,
  type,
  write,
} from "../support/tabs/student.ts";

const ID = "game:blank";

async function twoTabs(hears = true) {
  const profile = createProfile();
  return {
    profile,
    a: await profile.open("?game=blank"),
    b: await profile.open("?game=blank", { hears }),
  };
}

describe.each([
  ["hears of it", true],
  ["was frozen meanwhile", false],
])("typing in a tab that %s", (_, hears) => {
  test("drops no asset, name or file of the other, and asks nothing", async () => {
    const { profile, a, b } = await twoTabs(hears);
    await addAssets(a, { "cat.png": "cat" });
    a.updateProject({ ...shown(a), name: "Cats" });
    a.addFile("enemy");
    type(a, "from a");
    await profile.settle();
    write(b, "from b");
    await profile.settle();
    for (const project of [shown(a), shown(b), await stored(profile.launch().store, ID)]) {
      expect(project).toMatchObject({
        name: "Cats",
        files: { "main.ts": "from b", "enemy.ts": "from a" },
      });
      expect(assetsOf(project)).toEqual({ "cat.png": "cat" });
    }
    expect([...buttons(a), ...buttons(b)]).toEqual([]);
  });

  test("does not bring back what the other deleted", async () => {
    const { profile, a } = await twoTabs();
    await addAssets(a, { "cat.png": "cat" });
    const b = await profile.open("?game=blank", { hears });
    a.deleteAsset("cat.png");
    await profile.settle();
    type(b, "// b");
    await profile.settle();
    expect(shown(b).assets).toEqual({});
  });
});

test("a renamed asset arrives with the line that loads it", async () => {
  const { profile, a } = await twoTabs();
  write(a, 'loadSprite("c", "cat.png");');
  await addAssets(a, { "cat.png": "cat" });
  const b = await profile.open("?game=blank");
  a.renameAsset("cat.png", "tom");
  await profile.settle();
  expect([shown(b), said(b)]).toEqual([shown(a), ""]);
});

describe.each([
  ["only the other has typed", false],
  ["both have typed", true],
])("when %s", (_, both) => {
  async function conflict() {
    const { profile, a, b } = await twoTabs();
    write(a, "from a");
    await profile.settle();
    if (both) write(b, "from b");
    await profile.settle();
    expect(said(b)).toContain("changed in another tab");
    const texts = async () => {
      await profile.settle();
      const { store } = profile.launch();
      const projects = await Promise.all((await store.list()).map(({ id }) => stored(store, id)));
      return Object.fromEntries(projects.map(({ name, files }) => [name, files["main.ts"]]));
    };
    return { profile, a, b, mine: code(b), texts };
  }

  test("Keep both keeps each version once, and settles it for the other tab", async () => {
    const { a, b, mine, texts } = await conflict();
    press(b, "Keep both");
    expect(await texts()).toEqual({ "": "from a", "Blank game (my copy)": mine });
    expect([code(a), code(b), buttons(a)]).toEqual(["from a", mine, []]);
  });

  test("Keep this one saves it, and the other is in the history", async () => {
    const { b, mine, texts } = await conflict();
    press(b, "Keep this one");
    expect(await texts()).toEqual({ "": mine });
    expect(await historyOf(b.store, ID)).toContainEqual(["other-tab", "from a"]);
    expect(buttons(b)).toEqual([]);
  });

  test("the other tab's version spares what was added since, and can be undone", async () => {
    const { a, b, mine, texts } = await conflict();
    await addAssets(b, { "cat.png": "cat" });
    press(b, "Use the other tab's");
    expect(await texts()).toEqual({ "": "from a" });
    expect([assetsOf(shown(b)), buttons(a)]).toEqual([{ "cat.png": "cat" }, []]);
    press(b, "Undo");
    expect(await texts()).toEqual({ "": mine });
  });

  test("a closed notice stays closed while work goes on in another file", async () => {
    const { profile, b } = await conflict();
    b.dismiss("other-tab");
    b.addFile("enemy");
    await profile.settle();
    expect(said(b)).toBe("");
  });
});

test("Keep both, in the tab that was overwritten, also keeps each version once", async () => {
  const { profile, a, b } = await twoTabs();
  write(a, "from a");
  await profile.settle();
  write(b, "from b");
  await profile.settle();
  press(a, "Keep both");
  await profile.settle();
  expect(buttons(b)).toEqual([]);
  const { store } = profile.launch();
  expect((await stored(store, ID)).files["main.ts"]).toBe("from b");
  expect((await stored(store, a.openedFrom.value!.id!)).files["main.ts"]).toBe("from a");
});
