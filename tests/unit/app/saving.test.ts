import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { copyName } from "../../../src/storage/projects/copy-names.ts";
import { createProfile, turns, type Profile, type Tab } from "../support/tabs/profile.ts";
import {
  addAssets,
  assetsOf,
  buttons,
  code,
  press,
  said,
  shown,
  type,
  write,
} from "../support/tabs/student.ts";

const FULL = "QuotaExceededError";

async function named(profile: Profile, template = "blank") {
  const tab = await profile.open();
  await tab.createProject(template, "Mine");
  await profile.arrived(tab);
  return tab;
}

const names = async (tab: Tab) => (await tab.store.list()).map(({ name }) => name).sort();

test("whenever the tab closes, an asset that was shown as added is there", async () => {
  const outcomes = new Set<boolean>();
  for (let wait = 0; wait < 30; wait++) {
    const profile = createProfile();
    const tab = await profile.open("?game=blank");
    void addAssets(tab, { "cat.png": "cat" });
    await turns(wait);
    const listed = "cat.png" in shown(tab).assets && tab.arriving.value.length === 0;
    expect(said(tab).includes("Added to Assets")).toBe(listed);
    outcomes.add(listed);
    if (listed) expect(assetsOf(shown(await profile.reload(tab)))).toEqual({ "cat.png": "cat" });
  }
  expect(outcomes).toEqual(new Set([false, true]));
});

test("a new project is shown only once its assets are stored", async () => {
  const profile = createProfile();
  const tab = await named(profile);
  await addAssets(tab, { "cat.png": "cat" });
  await tab.openCopy(shown(tab));
  await profile.arrived(tab);
  const copy = shown(await profile.reload(tab));
  expect([copy.name, assetsOf(copy)]).toEqual(["Mine (copy)", { "cat.png": "cat" }]);
});

describe("with storage full", () => {
  test.each(["a draft", "a named project"])(
    "an answer in %s gets the notice, and is kept",
    async (where) => {
      const profile = createProfile();
      const tab = await (where === "a draft"
        ? profile.open("?game=block-breaker")
        : named(profile, "block-breaker"));
      profile.faults.write = (store) => (store === "progress" ? FULL : undefined);
      void tab.updateStep("max-angle", 1, { answer: "Porque sí" });
      await profile.pass(100);
      // Code that does get saved must not hide that the answer is not.
      type(tab, "// more");
      await profile.settle();
      expect(said(tab)).toContain("storage is full");
      expect(buttons(tab)).toEqual(["Download my work", "Back up all, with my answers"]);
      expect([tab.saveState.value, tab.holdsOn()]).toEqual(["not-saved", true]);

      profile.faults.write = () => undefined;
      await profile.pass(20_000);
      expect([said(tab), tab.saveState.value, tab.holdsOn()]).toEqual(["", "saved", false]);
      expect(await profile.launch().store.progress("block-breaker")).toEqual({
        "max-angle": { steps: [{}, { answer: "Porque sí" }] },
      });
    },
  );

  test("a project that does not fit in the bin stays, unless it is deleted for good", async () => {
    const profile = createProfile();
    const tab = await named(profile);
    tab.navigate("/");
    const [summary] = await tab.store.list();
    profile.faults.write = () => FULL;
    await Promise.all([tab.deleteProject(summary), profile.pass(100)]);
    expect(said(tab)).toContain("could not keep “Mine” in the bin");
    expect(await names(tab)).toEqual(["Mine"]);
    press(tab, "Delete for good");
    await profile.settle();
    expect([await names(tab), await tab.store.bin()]).toEqual([[], []]);
  });
});

test("a deleted draft comes back beside the one that was started since", async () => {
  const profile = createProfile();
  const tab = await profile.open("?game=blank");
  write(tab, "first");
  tab.navigate("/");
  await tab.deleteProject((await tab.store.list())[0]);
  const again = await profile.open("?game=blank");
  write(again, "second");
  await tab.restoreProject((await tab.store.bin())[0]);
  expect(said(tab)).toContain("came back as “Blank game (restored)”");
  expect(code(await profile.reload(again))).toBe("second");
  const restored = (await tab.store.list()).find(({ name }) => name !== "")!;
  expect(code(await profile.open(`?project=${restored.id}`))).toBe("first");
});

describe("the name of a copy", () => {
  test("that a backup makes of a draft is the game's title and a date", async () => {
    const tab = await createProfile().open("?game=block-breaker");
    type(tab, "// newer");
    await tab.restoreBackup(
      new File([readFileSync("tests/fixtures/storage/backup-1.json")], "b.json"),
    );
    expect(await names(tab)).toEqual(["", "Block breaker (2026-12-01)", "Mi ñu 🎮"]);
  });

  test.each([
    ["Gatos", "mi copia", [], "Gatos (mi copia)"],
    ["Gatos (mi copia)", "mi copia", [], "Gatos (mi copia) 2"],
    ["Gatos (my copy) (copia) 3", "mi copia", [], "Gatos (mi copia)"],
    ["Gatos (2026-12-01)", "copy", ["Gatos (copy)"], "Gatos (copy) 2"],
    ["Nivel 2 (difícil)", "copia", [], "Nivel 2 (difícil) (copia)"],
  ])("of “%s” has one mark", (title, mark, taken, name) => {
    expect(copyName(title, mark, taken)).toBe(name);
  });
});

describe("a project's address", () => {
  const refusal = ({ view }: Tab) => (view.value.kind === "refused" ? view.value.reason.en : "");

  test("opened or pasted in another browser, says that it is private and how to share", async () => {
    const { location } = await named(createProfile());
    const other = createProfile();
    expect(refusal(await other.open(location.href))).toMatch(/address is private.*Share/);
    const gallery = await other.open();
    expect(gallery.followProjectAddress(`${location.href}#RecreoV1abc`)).toBe(false);
    expect(gallery.followProjectAddress(` ${location.href}&lang=en\n`)).toBe(true);
    await other.arrived(gallery);
    expect(refusal(gallery)).toMatch(/address is private.*Share/);
  });

  test("points to the bin once the project is deleted", async () => {
    const profile = createProfile();
    const tab = await named(profile);
    await tab.deleteProject((await tab.store.list())[0]);
    expect(refusal(await profile.reload(tab))).toContain("restore it from the Bin");
  });
});

describe("storage that may not last", () => {
  const safari = (more: object) => ({ navigator: { vendor: "Apple Computer, Inc.", ...more } });
  const granting = (yes: boolean) => {
    let lasting = false;
    return { storage: { persist: async () => (lasting = yes), persisted: async () => lasting } };
  };
  const foreignTop = {
    get location() {
      throw new DOMException("Cross-origin", "SecurityError");
    },
  };

  test.each([
    ["Chrome", {}, /^$/],
    ["Safari on plain http", safari({}), /7 days/],
    ["Safari that refuses lasting storage", safari(granting(false)), /7 days/],
    ["Safari that grants it", safari(granting(true)), /^$/],
    ["the Home Screen", safari({ standalone: true }), /^$/],
    ["a school's platform", { top: foreignTop }, /inside another site/],
  ])("in %s, is told once if at all", async (_, globals, warning) => {
    const profile = createProfile();
    let tab = await profile.open("?game=blank", { globals });
    expect(said(tab)).toBe("");
    for (const expected of [warning, /^$/]) {
      type(tab, "//");
      await profile.settle();
      expect(said(tab)).toMatch(expected);
      tab = await profile.reload(tab, { globals });
    }
  });
});
