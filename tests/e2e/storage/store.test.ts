// What only a real browser shows. tests/unit/storage/store.test.ts has the cases.

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { SCHEMA_VERSION } from "../../../src/storage/database.ts";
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

test("keeps the last keystroke of a tab that closes, or that hangs with no localStorage", async () => {
  const context = await profile();
  const closing = await tab(context);
  await closing.evaluate(() => {
    for (let i = 1; i <= 50; i++) store.save("p", project(`¿Ñu? 🎮 ${i}`));
  });
  await closing.close();

  // So it is after a browser is killed: localStorage had not reached the disk.
  const hanging = await tab(context, () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  expect(await loadText(hanging)).toBe("¿Ñu? 🎮 50");
  const hung = hanging.waitForEvent("console");
  const hang = hanging.evaluate(() => {
    store.save("p", project("typed just before the hang"));
    console.log("hanging");
    for (;;);
  });
  await hung;
  await Promise.allSettled([hanging.close(), hang]);

  const last = await tab(context);
  expect(await loadText(last)).toBe("typed just before the hang");
  expect(await loadHistory(last)).toEqual([["auto", "¿Ñu? 🎮 50"]]);
  expect(await last.evaluate(() => [isSecureContext, localStorage.length])).toEqual([false, 0]);
});

describe("two tabs", () => {
  test("hear of each other's saves, and both versions can be had", async () => {
    const context = await profile();
    const [a, b] = [await tab(context), await tab(context)];
    await saveText(a, "start");
    await loadText(b);
    await saveText(a, "from a");
    const notice = { id: "p", theirs: { files: { "main.ts": "from a" } } };
    await expect.poll(() => eventsOf(b, "other-tab")).toMatchObject([notice]);
    await saveText(b, "from b");
    expect(await loadText(a)).toBe("from b");
    expect(await loadHistory(a)).toContainEqual(["other-tab", "from a"]);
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
      // The browser counts the dropped version as free when it gets round to it.
      while (!(await store.flush()));
      const history = await historyOf("p");
      store.save("p", noisy("never fits", 4_000_000));
      return [history, await store.flush(), events.at(-1)];
    });
    expect(saved).toEqual([
      [["reset", "deliberate"]],
      false,
      { type: "not-saved", what: "project", id: "p", trouble: "full" },
    ]);
    expect(await loadText(await visit(page))).toBe("never fits");

    // Making room must work when there is none.
    await (
      await context.newCDPSession(page)
    ).send("Storage.overrideQuotaForOrigin", { ...quota, quotaSize: 1 });
    expect(await page.evaluate(() => store.erase("p").then(() => store.list()))).toEqual([]);
  });
});

describe("released formats", () => {
  const restore = (page: Page, text: string) =>
    page.evaluate((text) => store.restoreBackup(new TextEncoder().encode(text), String), text);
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
    const dump = fixture(`database-${schema}.json`);
    expect(JSON.parse(dump).version).toBe(schema);
    const page = await (await profile()).newPage();
    await page.goto(url("empty.html"));
    await page.evaluate(async (dump) => {
      const { version, stores, local } = JSON.parse(dump, (_, value) =>
        value?.bytes && !("key" in value) ? new Uint8Array(value.bytes) : value,
      );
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
    if (schema === 1) return;

    expect(await page.evaluate(() => historyOf("p0123456789abcdef"))).toContainEqual([
      "solution",
      "// a medias\n",
    ]);
    expect((await backUp(page)).damaged["set-aside:1"]).toContain("garbage");
    const binned = await page.evaluate(async () => {
      Date.now = () => Date.UTC(2026, 11, 2);
      const id = (await store.restoreFromBin((await store.bin())[0], ""))!;
      const { name, assets } = ((await store.load(id)) as any).project;
      return [name, [...assets["a.png"]], await historyOf(id), await store.gameData(id)];
    });
    expect(binned).toEqual(["Borrado", [1, 2, 3], [["ran", "// funcionaba\n"]], { best: "7" }]);
    if (schema === 2) return;

    const { shelves } = JSON.parse(fixture("backup-2.json"));
    expect((await backUp(page)).shelves).toEqual(expect.arrayContaining(shelves));
  });

  test("a backup restores whole, and twice is the same as once", async () => {
    const page = await tab(await profile());
    for (let round = 0; round < 2; round++) {
      expect(await restore(page, fixture("backup-1.json"))).toEqual({ projects: 2 });
      await expectWhole(page);
    }
  });
});
