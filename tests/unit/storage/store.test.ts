import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MAX_GAME_DATA_CHARS } from "../../../src/project/game-data.ts";
import type { Project } from "../../../src/project/project.ts";
import { SCHEMA_VERSION } from "../../../src/storage/database.ts";
import { MAX_VERSIONS } from "../../../src/storage/projects/thinning.ts";
import { MAX_LAB_RUNS } from "../../../src/storage/records/lab-runs.ts";
import { BIN_DAYS, type Store, type StoreEvent } from "../../../src/storage/store.ts";
import { createProfile, type Profile, type TabOptions } from "../support/tabs/profile.ts";
import { historyOf, projectOf, stored } from "../support/tabs/student.ts";

const DAY_MS = 24 * 60 * 60_000;
const BACKUP = readFileSync("tests/fixtures/storage/backup-1.json");

function tabOf(profile: Profile, options?: TabOptions) {
  const tab = profile.launch("", options);
  const events: StoreEvent[] = [];
  tab.store.subscribe((event) => events.push(event));
  return { ...tab, events, of: (type: string) => events.filter((event) => event.type === type) };
}

const save = (store: Store, text: string, more?: Partial<Project>) => (
  store.save("p", projectOf(text, more)),
  store.flush()
);
const textOf = async (store: Store, id = "p") => (await stored(store, id)).files["main.ts"];
const backUp = async (store: Store) => JSON.parse(new TextDecoder().decode(await store.backup()));
const answering = (answer: string) => () => ({ e: { steps: [{ answer }] } });
const withAsset = { assets: { "a.png": new Uint8Array([1]) } };

describe("saving", () => {
  test("a burst of keys rewrites no asset and notes no untouched long file", async () => {
    const profile = createProfile();
    const tab = tabOf(profile);
    const assets = { "big.wav": new Uint8Array(50_000).fill(7).subarray(10) };
    const typed = (text: string) => ({
      assets,
      files: { "main.ts": text, "level.ts": "#".repeat(500_000) },
    });
    await save(tab.store, "", typed(""));
    const written: string[] = [];
    profile.faults.write = (name) => void (name === "journal" || written.push(name));
    for (let i = 0; i < 100; i++) tab.store.save("p", projectOf("", typed(`key ${i}`)));
    await tab.store.flush();
    expect(written).toEqual(["projects"]);

    void save(tab.store, "", typed("last"));
    expect(JSON.stringify(profile.local).length).toBeLessThan(1000);
    tab.close();
    const { files, assets: read } = await stored(tabOf(profile).store, "p");
    expect([files["main.ts"], files["level.ts"].length]).toEqual(["last", 500_000]);
    expect(read["big.wav"].buffer.byteLength).toBe(49_990);
    expect(profile.local).toEqual({});
    expect(await profile.raw("journal", (notes) => notes.count())).toBe(0);
  });

  test("bounds lab runs and game data", async () => {
    const profile = createProfile();
    const { store } = tabOf(profile);
    for (let at = 0; at < 30; at++) {
      await store.saveLabRun("p", { id: `r${at}`, label: "", at, code: projectOf(""), games: [] });
    }
    await store.removeLabRun("p", "r28");
    void store.saveGameData("p", { old: "1" });
    await store.saveGameData("p", { huge: "x".repeat(MAX_GAME_DATA_CHARS), constructor: "5" });
    const later = tabOf(profile).store;
    const runs = (await later.labRuns("p")).map(({ id }) => id);
    expect(runs.slice(0, 2)).toEqual(["r29", "r27"]);
    expect(runs).toHaveLength(MAX_LAB_RUNS - 1);
    expect(Object.entries(await later.gameData("p"))).toEqual([["constructor", "5"]]);
  });

  test.each([
    ["as typed", undefined, "Because it is"],
    ["beside another that was given meanwhile", "No idea", "No idea\n\nBecause it is"],
  ])("an answer typed as the tab closes is kept %s", async (_, other, kept) => {
    const profile = createProfile();
    const [a, b] = [tabOf(profile), tabOf(profile)];
    await a.store.updateProgress("t", answering("Because it was"));
    void a.store.updateProgress("t", answering("Because it is"));
    a.close();
    if (other) await b.store.updateProgress("t", answering(other));
    expect(await tabOf(profile).store.progress("t")).toEqual(answering(kept)());
    expect(profile.local).toEqual({});
  });
});

describe("history", () => {
  test("has the text from before each burst and each large deletion, once", async () => {
    const profile = createProfile();
    await save(tabOf(profile).store, "start");
    const { store } = tabOf(profile);
    const long = "x".repeat(300);
    await store.load("p");
    for (const text of ["a", "ab", long, "", "c"]) store.save("p", projectOf(text));
    await profile.pass(120_000);
    for (const text of ["cd", "cde"]) store.save("p", projectOf(text));
    await store.checkpoint("p", projectOf("cde"), "reset");
    await store.checkpoint("p", projectOf("cde"), "leave");
    expect(await historyOf(store, "p")).toEqual([
      ["reset", "cde"],
      ["auto", "c"],
      ["auto", long],
      ["auto", "start"],
    ]);
  });

  test("is bounded, keeps deliberate versions longest, and frees unused assets", async () => {
    const profile = createProfile();
    const { store } = tabOf(profile);
    await store.checkpoint("p", projectOf("my own work"), "solution");
    await store.checkpoint("p", projectOf("it ran"), "ran");
    for (let i = 0; i < 70; i++) {
      const assets = { "a.png": new Uint8Array([i]) };
      await store.checkpoint("p", projectOf(`v${i}`, { assets }), "auto");
    }
    const history = await historyOf(store, "p");
    expect(history).toHaveLength(MAX_VERSIONS);
    expect(history[0]).toEqual(["auto", "v69"]);
    expect(history.slice(-2)).toEqual([
      ["ran", "it ran"],
      ["solution", "my own work"],
    ]);
    expect(await profile.raw("assets", (assets) => assets.count())).toBe(MAX_VERSIONS - 2);
  });

  test("has one last version that ran, which costs it no other", async () => {
    const { store } = tabOf(createProfile());
    await store.checkpoint("p", projectOf("first"), "auto");
    await store.checkpoint("p", projectOf("first"), "ran");
    expect(await historyOf(store, "p")).toEqual([["ran", "first"]]);
    await store.checkpoint("p", projectOf("second"), "ran");
    expect(await historyOf(store, "p")).toEqual([
      ["ran", "second"],
      ["auto", "first"],
    ]);
  });
});

describe("the bin", () => {
  test("takes all that is a project's own, and gives it back after a reload", async () => {
    const profile = createProfile();
    const state = async (store: Store) => [
      (await store.list()).map(({ id }) => id).sort(),
      await historyOf(store, "p"),
      await store.gameData("p"),
      (await store.labRuns("p")).length,
      await profile.raw("assets", (assets) => assets.count()),
    ];
    const { store } = tabOf(profile);
    store.save("other", projectOf("other"));
    store.save("p", projectOf("mine", withAsset));
    void store.checkpoint("p", projectOf("earlier"), "reset");
    void store.saveGameData("p", { best: "9" });
    void store.saveLabRun("p", { id: "r", label: "", at: 1, code: projectOf(""), games: [] });
    await store.moveToBin("p");
    expect(await state(store)).toEqual([["other"], [], {}, 0, 0]);

    const later = tabOf(profile).store;
    const [entry] = await later.bin();
    expect(await later.restoreFromBin(entry, "Unused")).toBe("p");
    expect(await state(later)).toEqual([
      ["other", "p"],
      [["reset", "earlier"]],
      { best: "9" },
      1,
      1,
    ]);
    expect(await stored(later, "p")).toEqual(projectOf("mine", withAsset));
    expect(await later.bin()).toEqual([]);
    expect(await store.restoreFromBin(entry, "Twice")).toBeUndefined();
  });

  test(`keeps a project for ${BIN_DAYS} days, and then frees its room`, async () => {
    const profile = createProfile();
    const { store } = tabOf(profile);
    await save(store, "mine", withAsset);
    await store.moveToBin("p");
    await profile.pass(30 * DAY_MS - 60_000);
    expect(await store.bin()).toHaveLength(1);
    await profile.pass(120_000);
    expect(await store.bin()).toEqual([]);
    expect(await profile.raw("binContents", (contents) => contents.count())).toBe(0);
  });

  test("keeps a damaged record as it is, with what was typed over it", async () => {
    const profile = createProfile();
    const { store } = tabOf(profile);
    await store.list();
    await profile.raw("projects", (projects) => projects.put("torn", "p"));
    await save(store, "typed over it");
    const entry = await store.moveToBin("p");
    expect(await tabOf(profile).store.list()).toEqual([]);
    await store.restoreFromBin(entry!, "Unused");
    expect(await store.load("p")).toEqual({ state: "damaged", raw: "torn" });
    expect(await historyOf(store, "p")).toEqual([["delete", "typed over it"]]);
  });
});

describe("two tabs", () => {
  test.each([true, false])(
    "hearing each other (%s) or not, both versions can be had",
    async (hears) => {
      const profile = createProfile();
      const [a, b] = [tabOf(profile), tabOf(profile, { hears })];
      await save(a.store, "start");
      await b.store.load("p");
      await save(a.store, "from a");
      await profile.settle();
      const theirs = { files: { "main.ts": "from a" } };
      expect(b.of("other-tab")).toMatchObject(hears ? [{ id: "p", theirs, clashes: [] }] : []);
      await save(b.store, "from b");
      expect(b.of("other-tab").at(-1)).toMatchObject({ theirs, clashes: ["files:main.ts"] });
      expect(await textOf(a.store)).toBe("from b");
      expect(await historyOf(a.store, "p")).toContainEqual(["other-tab", "from a"]);
    },
  );

  test("a tab that opens while another types is not taken for a rival", async () => {
    const profile = createProfile();
    const a = tabOf(profile);
    await save(a.store, "a");
    profile.faults.write = (name) => (name === "projects" ? "UnknownError" : undefined);
    await save(a.store, "ab");
    profile.faults.write = () => undefined;
    expect(await textOf(tabOf(profile).store)).toBe("ab");
    await save(a.store, "abc");
    expect(a.of("other-tab")).toEqual([]);
    expect(await textOf(tabOf(profile).store)).toBe("abc");
  });

  test("cannot undo each other's passes", async () => {
    const profile = createProfile();
    const [a, b] = [tabOf(profile), tabOf(profile)];
    async function pass({ store }: typeof a, name: string) {
      for (let i = 0; i < 15; i++) {
        await store.updateProgress("t", (all) => ({ ...all, [name + i]: { steps: [] } }));
      }
    }
    await Promise.all([pass(a, "a"), pass(b, "b")]);
    expect(Object.keys(await a.store.progress("t"))).toHaveLength(30);
    expect(a.of("progress")).toHaveLength(30);
  });
});

describe("failing storage", () => {
  const FAULTS = {
    throws: () => {
      throw new DOMException("Denied", "SecurityError");
    },
    "never answers": () => new IDBOpenDBRequest(),
  };

  test.each(Object.entries(FAULTS))("when it %s, all works from memory", async (_, open) => {
    const profile = createProfile();
    const { store, events } = tabOf(profile, {
      globals: { indexedDB: { open }, localStorage: undefined },
    });
    await profile.pass(4000);
    expect(await store.load("p")).toEqual({ state: "missing" });
    expect(await save(store, "in memory")).toBe(false);
    expect(events).toContainEqual({
      type: "not-saved",
      what: "project",
      id: "p",
      trouble: "unavailable",
    });
    expect(await textOf(store)).toBe("in memory");
    await store.checkpoint("p", projectOf("before reset"), "reset");
    await store.updateProgress("t", () => ({ e: { steps: [{ hints: 1 }] } }));
    expect(await historyOf(store, "p")).toEqual([["reset", "before reset"]]);
    expect(await backUp(store)).toMatchObject({
      projects: [{ id: "p", project: { files: { "main.ts": "in memory" } } }],
      progress: { t: { e: { steps: [{ hints: 1 }] } } },
    });
    await expect(store.moveToBin("p")).rejects.toThrow("nothing has been changed");
    await store.erase("p");
    expect(await store.list()).toEqual([]);
  });

  test("when it recovers, what was waiting is saved without another keystroke", async () => {
    const profile = createProfile();
    const { store, events } = tabOf(profile);
    profile.faults.write = () => "UnknownError";
    await save(store, "waiting");
    profile.faults.write = () => undefined;
    await profile.pass(5000);
    expect(events.map(({ type }) => type)).toEqual(["not-saved", "saved"]);
    expect((await profile.raw("projects", (all) => all.get("p"))).files).toEqual({
      "main.ts": "waiting",
    });
  });

  test("a newer release can upgrade it, and the old one leaves it alone", async () => {
    const profile = createProfile();
    let tab = tabOf(profile);
    await save(tab.store, "old");
    await new Promise(
      (resolve) => (profile.indexedDB.open("recreo", SCHEMA_VERSION + 1).onsuccess = resolve),
    );
    for (const text of ["in the open tab", "after a reload"]) {
      expect(await save(tab.store, text)).toBe(false);
      expect(tab.events.at(-1)).toMatchObject({ trouble: "newer-release" });
      tab.close();
      tab = tabOf(profile);
      expect(await textOf(tab.store)).toBe(text);
    }
    expect((await profile.raw("projects", (all) => all.get("p"))).files).toEqual({
      "main.ts": "old",
    });
    expect(Object.keys(profile.local)).toHaveLength(1);
  });

  test("a damaged project is reported and never overwritten", async () => {
    const profile = createProfile();
    const tab = tabOf(profile);
    const damaged = { name: "Mine", files: ["half a game"] };
    await tab.store.list();
    await profile.raw("projects", (projects) => projects.put(damaged, "p"));
    profile.local["recreo:journal:x:p"] = "{";
    expect(await save(tab.store, "typed over it")).toBe(false);
    expect(tab.events).toMatchObject([{ type: "not-saved", id: "p", trouble: "damaged" }]);

    tab.close();
    const { store } = tabOf(profile);
    expect(await store.load("p")).toEqual({
      state: "damaged",
      raw: JSON.stringify(damaged, null, 2),
    });
    expect(await store.list()).toMatchObject([{ name: "Mine", damaged: true }]);
    expect(await historyOf(store, "p")).toEqual([["other-tab", "typed over it"]]);
  });

  const sound = { steps: [{ hints: 2 }] };
  test.each([
    ["garbage", {}],
    [null, {}],
    [{ sound, torn: 7 }, { sound }],
    [
      { sound, torn: { steps: [{ passed: 7, answer: "Sí" }, 7] } },
      { sound, torn: { steps: [{ answer: "Sí" }, {}] } },
    ],
  ])("damaged progress, %j, is set aside once, and saving goes on", async (record, salvaged) => {
    const profile = createProfile();
    const tab = tabOf(profile);
    await tab.store.list();
    await profile.raw("progress", (progress) => progress.put(record, "t"));
    expect(await tab.store.progress("t")).toEqual(salvaged);
    await tab.store.updateProgress("t", (all) => ({ ...all, ...answering("New")() }));
    expect([tab.of("set-aside").length, tab.of("not-saved").length]).toEqual([1, 0]);
    const { progress, damaged } = await backUp(tabOf(profile).store);
    expect(progress.t).toEqual({ ...salvaged, ...answering("New")() });
    expect(JSON.parse(damaged["set-aside:1"])).toMatchObject({ key: "t", record });
  });

  test("damaged lab runs and game data are set aside too", async () => {
    const profile = createProfile();
    const tab = tabOf(profile);
    const run = { id: "r", label: "", at: 1, code: { entry: "a", files: {} }, games: [] };
    await tab.store.list();
    await profile.raw("labRuns", (runs) => runs.put([7, run], "p"));
    await profile.raw("gameData", (data) => data.put(7, "p"));
    await tab.store.saveGameData("p", { best: "1" });
    expect([await tab.store.labRuns("p"), await tab.store.gameData("p")]).toEqual([
      [run],
      { best: "1" },
    ]);
    expect(tab.of("set-aside")).toHaveLength(2);
  });
});

test("a restore adds to the work that is here, and a bad file changes nothing", async () => {
  const { store } = tabOf(createProfile());
  store.save("game:block-breaker", projectOf("newer work"));
  const steps = [{}, { passed: { entry: "main.ts", files: { "main.ts": "second" } } }];
  await store.updateProgress("block-breaker", () => ({ angle: { steps } }));
  await expect(store.restoreBackup(BACKUP.subarray(0, -40), String)).rejects.toThrow("cut short");
  expect((await backUp(store)).projects).toHaveLength(1);

  await store.restoreBackup(BACKUP, () => "Block breaker");
  await store.restoreBackup(BACKUP, () => "Rompebloques");
  const { projects, progress, labRuns } = await backUp(store);
  expect(projects).toHaveLength(3);
  expect(await textOf(store, "game:block-breaker")).toBe("newer work");
  const copy = projects.find((each: any) => each.project.name === "Block breaker (2026-12-01)");
  expect(copy.project.files).toEqual({ "main.ts": "const MAX_ANGLE = 20;\n" });
  expect(Object.keys(labRuns)).toEqual([copy.id]);
  expect(progress["block-breaker"].angle.steps).toMatchObject([
    { passed: { files: { "main.ts": "const MAX_ANGLE = 20;\n" } }, hints: 1 },
    { passed: { files: { "main.ts": "second" } }, answer: "Rebota más recto" },
  ]);
});
