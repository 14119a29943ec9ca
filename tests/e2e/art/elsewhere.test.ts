// Art outside the editor: where it must go along, and where it must not.

import { execFile } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import pictures from "virtual:ready-made";
import { expect, onTestFinished, test } from "vitest";
import { kitFor } from "../../../src/catalog/game-kit.ts";
import { bundlePlain } from "../../../src/compiler/compile.ts";
import { exportHtml } from "../../../src/formats/export/html.ts";
import { exportZip } from "../../../src/formats/export/vite-project.ts";
import { encodeLink } from "../../../src/formats/link/link.ts";
import { starterProject } from "../../../src/project/project.ts";
import { solution } from "../../content/support/content.ts";
import { useSite } from "../support/browser.ts";
import { handIn, linkOf, pasteLinks, reviewed, tableOf } from "../support/review.ts";
import { serveSite } from "../support/site.ts";
import { gameFrame, starter, toolsReady } from "../support/workbench.ts";

const site = useSite();

/** Covers the middle of the game with the kit's blue. */
const ART = `
import { loadBeep, loadPixels, loadReadyMade } from "../common";
loadPixels("tile", ["rrr", "rbr", "rrr"]);
loadBeep("beep", { length: 0.5 });
loadReadyMade("bean");
add([sprite("tile"), pos(center()), anchor("center"), scale(40), z(1000), stay()]);
add([sprite("bean"), stay()]);
onLoad(() => play("beep"));
`;
const BLUE = [0x30, 0x68, 0xe8];
const LOADED = `window.getSound?.("beep")?.data?.buf.duration > 0.49 && getSprite("bean").data?.width === 61`;

async function colourAtMiddle(page: Page, selector: string) {
  const picture = (await page.locator(selector).screenshot()).toString("base64");
  return page.evaluate(async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
    pen.drawImage(bitmap, -(bitmap.width >> 1), -(bitmap.height >> 1));
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, picture);
}

test("both exports show and load it, and the zip passes its own type check", async () => {
  const project = starterProject("blank", starter("blank") + ART);
  const root = mkdtempSync(join(tmpdir(), "recreo-art-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, bytes] of Object.entries(unzipSync(exportZip(project, { language: "es" })))) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const run = (tool: string, ...args: string[]) =>
    promisify(execFile)(process.execPath, [resolve("node_modules", tool), ...args], { cwd: root });
  await Promise.all([run("vite/bin/vite.js", "build"), run("typescript/bin/tsc")]);
  const plain = await bundlePlain(project, esbuild, kitFor(project.files));
  const bundle = plain.ok ? plain.code : "";
  const html = exportHtml({ project, title: "Art", bundle, language: "es" });
  writeFileSync(join(root, "dist/one-page.html"), html);

  const server = await serveSite(join(root, "dist"));
  onTestFinished(async () => void (await server.close()));
  for (const address of [server.url, `${server.url}one-page.html`]) {
    const page = await site.open(address, { viewport: { width: 320, height: 180 } });
    await page.waitForFunction(LOADED);
    await expect.poll(() => colourAtMiddle(page, "canvas")).toEqual(BLUE);
    await page.close();
  }
});

test("a lab replay shows it, and ends as the lab's game did", async () => {
  const source = starter("match-three").replace("MOVES = 20", "MOVES = 1") + ART;
  const project = starterProject("match-three", source);
  const link = await encodeLink({ kind: "game", project, playOnly: false });
  const page = await site.open(`?panel=lab#${link}`);
  await toolsReady(page);
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await page.getByLabel("Games in a run").selectOption("5");
  await page.getByTestId("lab-run").click();
  await page.getByTestId("lab-metric").first().waitFor({ timeout: 170_000 });
  await page.getByRole("listbox").press("End");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "16×" }).click();
  expect(await page.getByTestId("replay-end").textContent()).toContain("just as in the lab");
  await expect.poll(() => colourAtMiddle(page, ".replay [data-testid=game-frame]")).toEqual(BLUE);
});

test("a hand-in that has it passes the teacher's checks", async () => {
  const steps = [0, 1].map((step) => solution("block-breaker", "max-angle", step) + ART);
  const work = handIn("Ana", { game: "block-breaker", exercise: "max-angle", steps, answer: "60" });
  const page = await site.open("?review");
  await pasteLinks(page, await linkOf(work));
  await reviewed(page, 1, 170_000);
  expect(await tableOf(page)).toMatchObject([
    { state: "runs", exercises: { "max-angle": "pass" } },
  ]);
});

test.each(["block-breaker", "match-three"])(
  "%s needs nothing of it, or of the touch buttons, for its first frame on a phone",
  async (game) => {
    const scripts = readdirSync("dist/assets").filter((name) => name.endsWith(".js"));
    const signs = ["sprite-canvas", "Pixel row", "Power-up", pictures.bean, "pad.upright"];
    const holders = signs.map((sign) =>
      scripts.filter((name) => readFileSync(join("dist/assets", name), "utf8").includes(sign)),
    );
    expect(holders).not.toContainEqual([]);
    const page = await (await site.profile({ hasTouch: true, isMobile: true })).newPage();
    // Never answered: a first frame that needs one of them never comes.
    await page.route(
      ({ pathname }) => holders.flat().includes(basename(pathname)),
      () => undefined,
    );
    await page.goto(site.url(`?game=${game}`));
    await gameFrame(page, `getSceneName() === "title"`);
  },
);
