// Changing release needs two builds, so these use a site of three files with the real plugins.

import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../../../tooling/paths.js";
import { compress } from "../../../tooling/vite/compress.ts";
import { offline } from "../../../tooling/vite/offline.ts";
import { launchBrowser } from "../support/browser.ts";
import { serveSite } from "../support/site.ts";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "recreo-releases-")));
const built = (release: string) => join(folder, release, "dist");
let browser: Browser;

async function buildRelease(release: string) {
  const root = join(folder, release);
  mkdirSync(join(root, "public"), { recursive: true });
  const files = {
    "index.html": '<head></head><script type="module" src="./main.js"></script>',
    "lazy.js": `export default "${release}"`,
    "public/plain.txt": release.padEnd(2000),
    "main.js": `
      import { startOffline } from ${JSON.stringify(join(ROOT, "src/storage/offline.ts"))};
      window.offline = startOffline((state) => (document.title = state));
      window.parts = async () => [
        "${release}",
        (await import("./lazy.js")).default,
        (await (await fetch("plain.txt")).text()).trim(),
      ];`,
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text);
  const plugins = [offline(), compress()];
  await build({ root, base: "./", configFile: false, logLevel: "error", plugins });
}

beforeAll(async () => {
  vi.stubEnv("NODE_ENV", "production");
  for (const release of ["one", "two"]) await buildRelease(release);
  vi.unstubAllEnvs();
  browser = await launchBrowser();
});
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function host() {
  const site = mkdtempSync(join(folder, "site-"));
  const [server, context] = await Promise.all([serveSite(site), browser.newContext()]);
  onTestFinished(async () => void (await Promise.all([context.close(), server.close()])));
  return {
    site,
    server,
    deploy(release: string) {
      rmSync(site, { recursive: true });
      cpSync(built(release), site, { recursive: true });
    },
    async open(query = "") {
      const page = await context.newPage();
      await page.goto(server.url + query);
      return page;
    },
  };
}

const reaches = (page: Page, state: string) => expect.poll(() => page.title()).toBe(state);
const parts = (page: Page) => page.evaluate("parts()");
const comeOnline = (page: Page) => page.evaluate(() => dispatchEvent(new Event("online")));
const cached = (page: Page) => page.evaluate(() => caches.keys());

test("each tab keeps its whole release, with the server gone, until it asks to update", async () => {
  const { server, deploy, open } = await host();
  deploy("one");
  const first = await open();
  await reaches(first, "ready");
  const stored = await first.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0]!)).keys();
    return requests.map(({ url }) => url);
  });
  expect(existsSync(join(built("one"), "plain.txt.gz"))).toBe(true);
  expect(stored.filter((url) => /plain|manifest/.test(url)).sort()).toEqual([
    `${server.url}manifest.webmanifest`,
    `${server.url}plain.txt`,
  ]);

  deploy("two");
  await comeOnline(first);
  await reaches(first, "update-waiting");
  await server.close();
  const second = await open("?game=blank&lang=es#code");
  await reaches(second, "update-waiting");
  expect(await parts(second)).toEqual(["one", "one", "one"]);

  await Promise.all([second.waitForEvent("load"), second.evaluate("offline.applyUpdate()")]);
  await reaches(second, "ready");
  expect(await parts(second)).toEqual(["two", "two", "two"]);
  expect(await parts(first)).toEqual(["one", "one", "one"]);

  await Promise.all([first.waitForEvent("load"), first.evaluate("offline.applyUpdate()")]);
  expect(await parts(first)).toEqual(["two", "two", "two"]);
  await expect.poll(() => first.reload().then(() => cached(first))).toHaveLength(1);
});

test("a half-finished deployment is not kept, and a later try succeeds", async () => {
  const { site, deploy, open } = await host();
  deploy("two");
  cpSync(join(built("one"), "assets"), join(site, "assets"), { recursive: true });
  cpSync(join(built("one"), "index.html"), join(site, "index.html"));
  const page = await open();
  await reaches(page, "failed");
  cpSync(join(built("two"), "index.html"), join(site, "index.html"));
  await comeOnline(page);
  await reaches(page, "ready");
});
