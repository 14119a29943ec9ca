import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Browser, BrowserContext, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import type { Project } from "../../../src/project/project.ts";
import type { Store, StoreEvent } from "../../../src/storage/store.ts";
import { launchBrowser } from "./browser.ts";
import { serveSite } from "./site.ts";

declare global {
  const store: Store;
  const events: StoreEvent[];
  function project(text: string, more?: Partial<Project>): Project;
  /** The text of main.ts, or the state of a project that was not found. */
  function textOf(id: string): Promise<string>;
  /** `[reason, text]`, newest first. */
  function historyOf(id: string): Promise<[string, string][]>;
  /** Runs one request on the database, behind the store's back. */
  function raw(name: string, request: (store: IDBObjectStore) => IDBRequest): Promise<any>;
}

function helpers() {
  const text = (loaded: any) => loaded.project?.files["main.ts"] ?? loaded.state;
  Object.assign(window, {
    events: [],
    project: (source: string, more = {}) => ({
      ...{ name: "", template: "blank", entry: "main.ts", assets: {} },
      files: { "main.ts": source },
      ...more,
    }),
    textOf: async (id: string) => text(await store.load(id)),
    historyOf: async (id: string) =>
      Promise.all(
        (await store.versions(id)).map(async (version) => [
          version.reason,
          text(await store.loadVersion(id, version.id)),
        ]),
      ),
    raw: (name: string, make: (store: IDBObjectStore) => IDBRequest) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("recreo");
        opening.onsuccess = () => {
          const tx = opening.result.transaction(name, "readwrite");
          const request = make(tx.objectStore(name));
          tx.oncomplete = () => resolve(request.result);
          opening.result.close();
        };
      }),
  });
  store.subscribe((event) => events.push(event));
}

/** Pages that hold only the store, on plain http:// as in a classroom: not a secure context. */
export function useStorePage() {
  let folder: string;
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveSite>>;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "recreo-store-"));
    await build({
      stdin: {
        contents: `import { openStore } from "./open-store.ts";
          import * as local from "./local.ts";
          Object.assign(window, local, { store: openStore() });`,
        resolveDir: fileURLToPath(new URL("../../../src/storage", import.meta.url)),
      },
      bundle: true,
      outfile: join(folder, "store.js"),
    });
    writeFileSync(join(folder, "index.html"), '<script src="store.js"></script>');
    writeFileSync(join(folder, "empty.html"), "<title>No store</title>");
    browser = await launchBrowser(["--host-resolver-rules=MAP classroom.test 127.0.0.1"]);
    server = await serveSite(folder);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(folder, { recursive: true });
  });

  const url = (path = "") => server.url.replace("127.0.0.1", "classroom.test") + path;

  async function profile() {
    const context = await browser.newContext();
    const errors: string[] = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return context;
  }

  async function visit(page: Page) {
    await page.goto(url());
    await page.evaluate(helpers);
    return page;
  }

  /** `before` runs ahead of the store, on every load. */
  async function tab(context: BrowserContext, before?: () => void) {
    const page = await context.newPage();
    if (before) await page.addInitScript(before);
    return visit(page);
  }

  return { profile, tab, visit, url };
}
