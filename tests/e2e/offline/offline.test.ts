import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { inLanguage } from "../../../src/catalog/comments/in-language.ts";
import { lastingProfile, useSite } from "../support/browser.ts";
import { DIST, serveSite } from "../support/site.ts";
import { notice, press, saved, tab, typeAtEnd, verdictOfCheck } from "../support/work.ts";
import {
  edgeBounce,
  gameFrame,
  openPanel,
  problemsOf,
  readCode,
  retype,
  setCode,
  shareLink,
  starter,
  startPlaying,
} from "../support/workbench.ts";

const OTHER_HOST = "classroom.test";
const site = useSite([`--host-resolver-rules=MAP ${OTHER_HOST} 127.0.0.1`]);

const offlineState = (page: Page, state: string) =>
  page.locator(`[data-offline=${state}]`).waitFor({ timeout: 120_000 });

/** On the exercise `max-angle`: an edit that needs the compiler, its check, and its link. */
async function expectMainJob(page: Page) {
  await retype(page, "MAX_ANGLE = 60", "60", "Math.abs(-20)");
  expect(await verdictOfCheck(page)).toBe("pass");
  await page.reload();
  expect(await edgeBounce(await startPlaying(page))).toBe(20);
  await page.goto(await shareLink(page));
  await page.getByText("Shared game").waitFor();
  expect(await readCode(page)).toBe(starter("block-breaker").replace("= 60;", "= Math.abs(-20);"));
}

test("after one visit it can be installed, and everything works with the server gone", async () => {
  const server = await serveSite();
  onTestFinished(async () => void (await server.close()));
  // Nothing can be installed from a private window.
  const context = await lastingProfile();
  const page = await tab(context, `${server.url}?game=blank`);
  await offlineState(page, "ready");
  const browser = await context.newCDPSession(page);
  expect(await browser.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

  await server.close();
  await browser.send("Network.clearBrowserCache");
  await page.reload();
  await offlineState(page, "ready");
  await setCode(page, `kaplay();\nadd(["offline"]);\nconst wrong: Vec2 = "text";`);
  await gameFrame(page, `get("offline").length === 1`);
  await expect.poll(() => problemsOf(page)).toMatchObject([{ kind: "type", line: 3 }]);
  await openPanel(page, "assets");
  await press(page, "Sprite gallery");
  await press(page, "apple");
  await gameFrame(page, `get("sprite")[0]?.width === 50`);

  await page.goto(`${server.url}?exercise=max-angle`);
  await expectMainJob(page);

  await page.goto(`${server.url}?game=match-three&lang=es`);
  await openPanel(page, "lab");
  await page.getByLabel("Partidas por prueba").selectOption({ index: 0 });
  await page.getByTestId("lab-run").click();
  const cascades = page.locator("[data-testid=lab-metric][data-metric=cascades-per-move]");
  expect(Number(await cascades.first().getAttribute("data-value"))).toBeGreaterThan(0);
  expect(await readCode(page)).toBe(await inLanguage("match-three", starter("match-three"), "es"));
});

/** Turns a copy of the build into another release, in which every asset has a new name. */
function deployNextRelease(folder: string) {
  const names = readdirSync(join(DIST, "assets")).filter((name) => !/\.(gz|br)$/.test(name));
  const anyName = new RegExp(names.map((name) => name.replaceAll(".", "\\.")).join("|"), "g");
  const copy = (from: string, to: string) => {
    const bytes = readFileSync(join(DIST, from));
    const isText = /\.(js|css|html)$/.test(from);
    writeFileSync(join(folder, to), isText ? String(bytes).replace(anyName, "next-$&") : bytes);
  };
  rmSync(join(folder, "assets"), { recursive: true });
  mkdirSync(join(folder, "assets"));
  for (const name of names) copy(`assets/${name}`, `assets/next-${name}`);
  for (const name of ["index.html", "sw.js"]) copy(name, name);
}

test("a new release waits for the student, and no tab mixes the two", async () => {
  const folder = mkdtempSync(join(tmpdir(), "recreo-release-"));
  cpSync(DIST, folder, { recursive: true });
  const server = await serveSite(folder);
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));
  const page = await site.open(`${server.url}?game=blank`, { serviceWorkers: "allow" });
  const releasesInUse = () =>
    page.evaluate(() => {
      const assets = performance.getEntriesByType("resource").map(({ name }) => name);
      const releases = assets
        .filter((name) => name.includes("/assets/"))
        .map((name) => (name.includes("/assets/next-") ? "next" : "first"));
      return [...new Set(releases)];
    });
  await offlineState(page, "ready");
  await typeAtEnd(page, "// before");

  deployNextRelease(folder);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await offlineState(page, "update-waiting");
  await page.keyboard.type(" and after");
  // The server no longer has this dialog's files.
  expect(await shareLink(page)).toContain("#");
  expect(await releasesInUse()).toEqual(["first"]);

  await typeAtEnd(page, "!");
  await notice(page, "new release").waitFor();
  await Promise.all([page.waitForEvent("load"), press(page, "Update now")]);
  await offlineState(page, "ready");
  expect(await readCode(page)).toBe(`${starter("blank")}// before and after!`);
  expect(await releasesInUse()).toEqual(["next"]);
});

test("on plain http:// under another host name, all but offline use works", async () => {
  const address = site.url("?exercise=max-angle").replace("127.0.0.1", OTHER_HOST);
  const page = await site.open(address, { serviceWorkers: "allow" });
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await offlineState(page, "unsupported");
  await expectMainJob(page);

  await typeAtEnd(page, "// a copy");
  await saved(page);
  await page.getByTestId("share").click();
  await press(page, "Copy");
  await page.getByText("Link copied.").waitFor();
  expect(errors).toEqual([]);
});
