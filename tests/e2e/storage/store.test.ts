import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { MAX_GAME_DATA_CHARS } from "../../../src/project/game-data.ts";
import { SCHEMA_VERSION } from "../../../src/storage/database.ts";
import { MAX_LAB_RUNS } from "../../../src/storage/records/lab-runs.ts";
import { MAX_VERSIONS } from "../../../src/storage/projects/thinning.ts";
import { useStorePage } from "../support/store-page.ts";

const { profile, tab, visit, url } = useStorePage();

const eventsOf = (page: Page, type: string) =>
  page.evaluate((type) => events.filter((event) => event.type === type), type);
const saveText = (page: Page, text: string) =>
  page.evaluate((text) => (store.save("p", project(text)), store.flush()), text);
const loadText = (page: Page) => page.evaluate(() => textOf("p"));
const loadHistory = (page: Page) => page.evaluate(() => historyOf("p"));
const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/storage/${name}`, import.meta.url), "utf8");

describe("saving", () => {
  test("keeps the last keystroke of a tab that closes, hangs or has no localStorage", async () => {
    const context = await profile();
    const closing = await tab(context);
    await closing.evaluate(() => {
      for (let i = 1; i <= 50; i++) store.save("p", project(`¿Ñu? 🎮 ${i}`));
    });
    await closing.close();

    const hanging = await tab(context);
    expect(await loadText(hanging)).toBe("¿Ñu? 🎮 50");
    const hung = hanging.waitForEvent("console");
    const hang = hanging.evaluate(() => {
      store.save("p", project("typed just before the hang"));
      console.log("hanging");
      for (;;);
    });
    await hung;
    await Promise.allSettled([hanging.close(), hang]);

    const bare = await tab(context);
    expect(await loadText(bare)).toBe("typed just before the hang");
    expect(await loadHistory(bare)).toEqual([["auto", "¿Ñu? 🎮 50"]]);
    await bare.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    expect(await saveText(bare, "no journal")).toBe(true);
    expect(await loadText(await visit(bare))).toBe("no journal");
    expect(await bare.evaluate(() => [isSecureContext, localStorage.length])).toEqual([false, 0]);
  });

  test("a burst of keys rewrites no asset and journals no untouched long file", async () => {
    const page = await tab(await profile());
    const seen = await page.evaluate(async () => {
      const assets = { "big.wav": new Uint8Array(5_000_000).fill(7).subarray(10) };
      const typed = (text: string) =>
        project("", { assets, files: { "main.ts": text, "level.ts": "#".repeat(500_000) } });
      store.save("p", typed(""));
      await store.flush();
      const written: string[] = [];
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        written.push(this.name);
        return put.apply(this, args);
      };
      for (let i = 0; i < 100; i++) store.save("p", typed(`key ${i}`));
      await store.flush();
      // From here on only the journal has the text.
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Gone", "UnknownError");
      };
      store.save("p", typed("last"));
      return { written, journal: JSON.stringify(localStorage).length };
    });
    expect(seen.written).toEqual(["projects"]);
    expect(seen.journal).toBeLessThan(1000);
    const sizes = await (
      await visit(page)
    ).evaluate(async () => {
      const { files, assets } = ((await store.load("p")) as any).project;
      return [files["main.ts"], files["level.ts"].length, assets["big.wav"].buffer.byteLength];
    });
    expect(sizes).toEqual(["last", 500_000, 4_999_990]);
  });

  test("removing a project takes all that is its own, and can be undone", async () => {
    const page = await tab(await profile());
    const [gone, back] = await page.evaluate(async () => {
      const state = async () => [
        (await store.list()).map(({ id }) => id).sort(),
        await historyOf("p"),
        await store.gameData("p"),
        await raw("assets", (assets) => assets.count()),
      ];
      store.save("other", project("other"));
      store.save("p", project("mine", { assets: { "a.png": new Uint8Array([1]) } }));
      await store.checkpoint("p", project("earlier"), "reset");
      await store.saveGameData("p", { best: "9" });
      const undo = await store.remove("p");
      const gone = await state();
      await undo();
      return [gone, await state()];
    });
    expect(gone).toEqual([["other"], [], {}, 0]);
    expect(back).toEqual([["other", "p"], [["reset", "earlier"]], { best: "9" }, 1]);
    expect(await loadText(await visit(page))).toBe("mine");
  });

  test("bounds lab runs and game data", async () => {
    const page = await tab(await profile());
    await page.evaluate(async (cap) => {
      for (let at = 0; at < 30; at++) {
        await store.saveLabRun("p", { id: `r${at}`, label: "", at, code: project(""), games: [] });
      }
      await store.removeLabRun("p", "r28");
      void store.saveGameData("p", { old: "1" });
      await store.saveGameData("p", { huge: "x".repeat(cap), constructor: "5" });
    }, MAX_GAME_DATA_CHARS);
    await visit(page);
    const runs = await page.evaluate(async () => (await store.labRuns("p")).map(({ id }) => id));
    expect(runs.slice(0, 2)).toEqual(["r29", "r27"]);
    expect(runs).toHaveLength(MAX_LAB_RUNS - 1);
    const data = await page.evaluate(async () => Object.entries(await store.gameData("p")));
    expect(data).toEqual([["constructor", "5"]]);
  });
});

describe("history", () => {
  test("has the text from before each burst and each large deletion, once", async () => {
    const page = await tab(await profile());
    await saveText(page, "start");
    await visit(page);
    const long = "x".repeat(300);
    await page.evaluate(async (long) => {
      await store.load("p");
      for (const text of ["a", "ab", long, "", "c"]) store.save("p", project(text));
      const { now } = Date;
      Date.now = () => now() + 120_000;
      for (const text of ["cd", "cde"]) store.save("p", project(text));
      await store.checkpoint("p", project("cde"), "reset");
      await store.checkpoint("p", project("cde"), "leave");
    }, long);
    expect(await loadHistory(page)).toEqual([
      ["reset", "cde"],
      ["auto", "c"],
      ["auto", long],
      ["auto", "start"],
    ]);
  });

  test("is bounded, keeps deliberate versions longest, and frees unused assets", async () => {
    const page = await tab(await profile());
    await page.evaluate(async () => {
      await store.checkpoint("p", project("my own work"), "solution");
      for (let i = 0; i < 70; i++) {
        const assets = { "a.png": new Uint8Array([i]) };
        await store.checkpoint("p", project(`v${i}`, { assets }), "auto");
      }
    });
    const history = await loadHistory(page);
    expect(history).toHaveLength(MAX_VERSIONS);
    expect(history[0]).toEqual(["auto", "v69"]);
    expect(history.at(-1)).toEqual(["solution", "my own work"]);
    expect(await page.evaluate(() => raw("assets", (s) => s.count()))).toBe(MAX_VERSIONS - 1);
  });
});

describe("two tabs", () => {
  test.each([
    ["with", () => {}],
    ["without", () => void Reflect.deleteProperty(window, "BroadcastChannel")],
  ])("%s a channel, there is a notice and both versions can be had", async (channel, before) => {
    const context = await profile();
    const [a, b] = [await tab(context, before), await tab(context, before)];
    await saveText(a, "start");
    await loadText(b);
    await saveText(a, "from a");
    const notice = [{ id: "p", theirs: { files: { "main.ts": "from a" } } }];
    if (channel === "with") await expect.poll(() => eventsOf(b, "other-tab")).toMatchObject(notice);
    await saveText(b, "from b");
    expect(await eventsOf(b, "other-tab")).toMatchObject(notice);
    expect(await loadText(a)).toBe("from b");
    expect(await loadHistory(a)).toContainEqual(["other-tab", "from a"]);
  });

  test("cannot undo each other's passes", async () => {
    const context = await profile();
    const [a, b] = [await tab(context), await tab(context)];
    const pass = (page: Page, name: string) =>
      page.evaluate(async (name) => {
        for (let i = 0; i < 15; i++) {
          await store.updateProgress("t", (all) => ({ ...all, [name + i]: { steps: [] } }));
        }
      }, name);
    await Promise.all([pass(a, "a"), pass(b, "b")]);
    expect(Object.keys(await a.evaluate(() => store.progress("t")))).toHaveLength(30);
    await expect.poll(() => eventsOf(a, "progress")).toHaveLength(30);
  });

  test("forgetting wipes Recreo's data only, and no tab writes it back", async () => {
    const context = await profile();
    const [a, b] = [await tab(context), await tab(context)];
    await saveText(b, "private");
    for (const page of [a, b]) {
      await page.evaluate(() => {
        sessionStorage.setItem("recreo:open", "p");
        localStorage.setItem("recreo:name", "x");
        localStorage.setItem("another-site", "kept");
      });
    }
    await a.evaluate(() => store.forget());
    await expect.poll(() => eventsOf(b, "forgotten")).toHaveLength(1);
    for (const page of [a, b]) {
      expect(await saveText(page, "private again")).toBe(false);
      await page.evaluate(() => (window as any).writeLocal("name", "x"));
      const keys = () => [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
      await expect.poll(() => page.evaluate(keys)).toEqual(["another-site"]);
    }
    expect(await (await visit(b)).evaluate(() => store.list())).toEqual([]);
  });
});

describe("failing storage", () => {
  const FAULTS = {
    "throws on access": () => {
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        });
      }
    },
    "never answers": () => {
      indexedDB.open = () =>
        Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
    },
  };

  test.each(Object.entries(FAULTS))("when it %s, all works from memory", async (_, fault) => {
    const page = await tab(await profile(), fault);
    expect(await loadText(page)).toBe("missing");
    expect(await saveText(page, "in memory")).toBe(false);
    expect(await eventsOf(page, "not-saved")).toContainEqual({
      type: "not-saved",
      id: "p",
      trouble: "unavailable",
    });
    expect(await loadText(page)).toBe("in memory");
    const backup = await page.evaluate(async () => {
      await store.checkpoint("p", project("before reset"), "reset");
      await store.updateProgress("t", () => ({ e: { steps: [{ hints: 1 }] } }));
      return JSON.parse(new TextDecoder().decode(await store.backup()));
    });
    expect(await loadHistory(page)).toEqual([["reset", "before reset"]]);
    expect(backup).toMatchObject({
      projects: [{ id: "p", project: { files: { "main.ts": "in memory" } } }],
      progress: { t: { e: { steps: [{ hints: 1 }] } } },
    });
  });

  test("when it is full, automatic history goes first, and then it says so", async () => {
    const context = await profile();
    const page = await tab(context);
    const quota = { origin: new URL(url()).origin, quotaSize: 3_000_000 };
    await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", quota);
    const saved = await page.evaluate(async () => {
      const noisy = (text: string, size: number) => {
        const noise = new Uint8Array(size).map(() => Math.random() * 256);
        return project(text, { assets: { "noise.wav": noise } });
      };
      await store.checkpoint("p", project("deliberate"), "reset");
      await store.checkpoint("p", noisy("automatic", 2_000_000), "auto");
      store.save("p", noisy("fits once there is room", 1_500_000));
      // The browser counts the dropped version as free when it gets round to it; the store retries.
      await new Promise<void>((resolve) =>
        store.subscribe(({ type }: { type: string }) => type === "saved" && resolve()),
      );
      const fits = await store.flush();
      const history = await historyOf("p");
      store.save("p", noisy("never fits", 4_000_000));
      return [fits, history, await store.flush(), events.at(-1)];
    });
    expect(saved).toEqual([
      true,
      [["reset", "deliberate"]],
      false,
      { type: "not-saved", id: "p", trouble: "full" },
    ]);
    expect(await loadText(await visit(page))).toBe("never fits");
  });

  test("when it recovers, what was waiting is saved without another keystroke", async () => {
    const page = await tab(await profile());
    await page.evaluate(async () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Lost", "UnknownError");
      };
      store.save("p", project("waiting"));
      await store.flush();
      IDBObjectStore.prototype.put = put;
    });
    const types = () => page.evaluate(() => events.map(({ type }) => type));
    await expect.poll(types).toEqual(["not-saved", "saved"]);
  });

  test("a newer release can upgrade it, and the old one leaves it alone", async () => {
    const page = await tab(await profile());
    await saveText(page, "old");
    await page.evaluate(
      (version) =>
        new Promise((resolve) => (indexedDB.open("recreo", version).onsuccess = resolve)),
      SCHEMA_VERSION + 1,
    );
    for (const text of ["in the open tab", "after a reload"]) {
      expect(await saveText(page, text)).toBe(false);
      expect(await page.evaluate(() => events.at(-1))).toMatchObject({ trouble: "newer-release" });
      expect(await loadText(await visit(page))).toBe(text);
    }
    const record = await page.evaluate(() => raw("projects", (s) => s.get("p")));
    expect(record.files).toEqual({ "main.ts": "old" });
    expect(await page.evaluate(() => localStorage.length)).toBe(1);
  });

  test("a damaged record is reported and never overwritten", async () => {
    const page = await tab(await profile());
    const damaged = { name: "Mine", files: ["half a game"] };
    await page.evaluate(async (damaged) => {
      await store.list();
      await raw("projects", (s) => s.put(damaged, "p"));
      await raw("progress", (s) => s.put("garbage", "t"));
      localStorage.setItem("recreo:journal:x:p", "{");
    }, damaged);
    expect(await saveText(page, "typed over it")).toBe(false);
    const progress = await page.evaluate(() =>
      store.updateProgress("t", () => ({ e: { steps: [] } })),
    );
    expect(progress).toEqual({ e: { steps: [] } });
    expect((await eventsOf(page, "not-saved")).map((e: any) => `${e.id} ${e.trouble}`)).toEqual([
      "p damaged",
      "game:t damaged",
    ]);

    await visit(page);
    const loaded = await page.evaluate(() => store.load("p"));
    expect(loaded).toEqual({ state: "damaged", raw: JSON.stringify(damaged, null, 2) });
    expect(await page.evaluate(() => store.list())).toMatchObject([
      { name: "Mine", damaged: true },
    ]);
    expect(await loadHistory(page)).toEqual([["other-tab", "typed over it"]]);
    expect(await page.evaluate(() => raw("progress", (s) => s.get("t")))).toBe("garbage");
  });
});

describe("released formats", () => {
  const restore = (page: Page, text: string) =>
    page.evaluate((text) => store.restoreBackup(new TextEncoder().encode(text)), text);
  const backUp = (page: Page) =>
    page.evaluate(async () => JSON.parse(new TextDecoder().decode(await store.backup())));

  async function expectWhole(page: Page) {
    const { projects, progress, labRuns, gameData } = JSON.parse(fixture("backup-1.json"));
    expect(await backUp(page)).toMatchObject({ projects, progress, labRuns, gameData });
    const cat = await page.evaluate(async () => {
      const { name, assets } = ((await store.load("p0123456789abcdef")) as any).project;
      return [name, [...assets["sprites/gato.png"]]];
    });
    expect(cat).toEqual(["Mi ñu 🎮", [137, 80, 78, 71, 0, 255]]);
  }

  // A new schema fails here until a database that it wrote is kept as a fixture.
  const schemas = Array.from({ length: SCHEMA_VERSION }, (_, index) => index + 1);
  test.each(schemas)("a database of schema %i opens whole", async (schema) => {
    const dump = JSON.parse(fixture(`database-${schema}.json`));
    expect(dump.version).toBe(schema);
    const page = await (await profile()).newPage();
    await page.goto(url("empty.html"));
    await page.evaluate(async ({ version, stores, local }) => {
      Object.assign(localStorage, local);
      const opening = indexedDB.open("recreo", version);
      opening.onupgradeneeded = () => {
        for (const { name, autoIncrement, indexes, rows } of stores) {
          const made = opening.result.createObjectStore(name, { autoIncrement });
          for (const index of indexes) made.createIndex(index.name, index.keyPath);
          for (const { key, value, bytes } of rows) made.put(value ?? new Uint8Array(bytes), key);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }, dump);
    await expectWhole(await visit(page));
    expect(await page.evaluate(() => historyOf("game:block-breaker"))).toEqual([
      ["auto", "const MAX_ANGLE = 2;\n"],
      ["reset", "const MAX_ANGLE = 80;\n"],
    ]);
  });

  test("a backup restores whole, and twice is the same as once", async () => {
    const page = await tab(await profile());
    for (let round = 0; round < 2; round++) {
      expect(await restore(page, fixture("backup-1.json"))).toEqual({ projects: 2 });
      await expectWhole(page);
    }
  });

  test("a restore adds to the work that is here, and a bad file changes nothing", async () => {
    const page = await tab(await profile());
    await page.evaluate(async () => {
      store.save("game:block-breaker", project("newer work"));
      const steps = [{}, { passed: { entry: "main.ts", files: { "main.ts": "second" } } }];
      await store.updateProgress("block-breaker", () => ({ angle: { steps } }));
    });
    await expect(restore(page, fixture("backup-1.json").slice(0, -40))).rejects.toThrow(
      "cut short",
    );
    expect((await backUp(page)).projects).toHaveLength(1);

    await restore(page, fixture("backup-1.json"));
    await restore(page, fixture("backup-1.json"));
    const { projects, progress, labRuns } = await backUp(page);
    expect(projects).toHaveLength(3);
    expect(await page.evaluate(() => textOf("game:block-breaker"))).toBe("newer work");
    const copy = projects.find((each: any) => each.project.name.startsWith("block-breaker (20"));
    expect(copy.project.files).toEqual({ "main.ts": "const MAX_ANGLE = 20;\n" });
    expect(Object.keys(labRuns)).toEqual([copy.id]);
    expect(progress["block-breaker"].angle.steps).toMatchObject([
      { passed: { files: { "main.ts": "const MAX_ANGLE = 20;\n" } }, hints: 1 },
      { passed: { files: { "main.ts": "second" } }, answer: "Rebota más recto" },
    ]);
  });
});
