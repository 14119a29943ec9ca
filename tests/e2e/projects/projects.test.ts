import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { decodeFile, encodeFile } from "../../../src/formats/file/file.ts";
import { projectOf } from "../../../src/formats/shared.ts";
import { starterProject } from "../../../src/project/project.ts";
import { useSite } from "../support/browser.ts";
import {
  answer,
  assetNames,
  choose,
  downloaded,
  drop,
  fileTabs,
  fixture,
  newFile,
  notice,
  openFiles,
  openProject,
  press,
  showFile,
  submit,
  titled,
  toGallery,
  upload,
} from "../support/projects.ts";
import { serveSite } from "../support/site.ts";
import {
  codeOption,
  editorReady,
  gameFrame,
  openPanel,
  problemsOf,
  readCode,
  setCode,
  starter,
} from "../support/workbench.ts";

const site = useSite();
const CAT = resolve("tests/fixtures/imports/cat.png");

const MAIN = `import { addCats } from "./cats";

const CATS = 3;

kaplay({
  width: 320,
  height: 180,
});

addCats(CATS);
onLoad(() => {
  const sound = Math.round(play("beep").duration() * 100);
  const widths = get("cat").map((cat) => cat.width);
  Object.assign(window, { report: [widths, sound, "</script>"].join(" ") });
});
`;
const CATS = `export function addCats(count: number) {
  for (let i = 0; i < count; i++) add([sprite("cat"), pos(20 * i, 20), "cat"]);
}
`;
const LOADS = 'loadSprite("cat", "cat.png");\nloadSound("beep", "beep.wav");\n';
const LOADING_MAIN = MAIN.replace("});\n", `});\n${LOADS}`);
const REPORT = "12,12,12 10 </script>";
const PLAYS = `window.report === "${REPORT}"`;

async function savedFile(page: Page) {
  const file = await downloaded(page, () => choose(page, "Project", "Download as a Recreo file"));
  return projectOf(await decodeFile(new Uint8Array(file.buffer)));
}

describe("a game of one's own", () => {
  let page: Page;
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "recreo-own-game-"));
    page = await site.openShared("");
  });
  afterAll(async () => {
    await page.context().close();
    rmSync(folder, { recursive: true });
  });

  /** The game that the first test makes by hand, as a new project. */
  async function openGame() {
    const project = {
      ...starterProject("blank", LOADING_MAIN),
      name: "Ñu & cats",
      files: { "main.ts": LOADING_MAIN, "cats.ts": CATS },
      assets: { "cat.png": fixture("cat.png").buffer, "beep.wav": fixture("beep.wav").buffer },
    };
    const file = encodeFile({ kind: "game", project, playOnly: false });
    await openProject(page, upload("cats.recreo", file));
  }

  async function reportAt(url: string) {
    const player = await page.context().newPage();
    const requests: string[] = [];
    player.on("request", (request) => requests.push(request.url()));
    await player.goto(url);
    const report = await (await player.waitForFunction("window.report")).jsonValue();
    await player.close();
    expect(requests.filter((it) => !/^(blob|data):/.test(it) && !it.startsWith(url))).toEqual([]);
    return report;
  }

  test("is made of two files, a picture and a sound, and is there after a reload", async () => {
    await toGallery(page);
    await press(page, "New project");
    await answer(page, "Ñu & cats");
    await titled(page, "Ñu & cats");
    expect(await readCode(page)).toBe(starter("blank"));
    await setCode(page, MAIN);
    await page.keyboard.press("ControlOrMeta+Home");
    await newFile(page, "cats");
    await setCode(page, CATS);

    await drop(page, CAT);
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Add files");
    // An iPad greys out sounds when the field names the kinds that it takes.
    expect(await (await chooser).element().getAttribute("accept")).toBeNull();
    await (await chooser).setFiles(fixture("beep.wav"));
    await page.locator(".asset", { hasText: "12 × 8" }).locator("img").waitFor();
    await page.locator(".asset", { hasText: "0.1 s · 844 B" }).waitFor();
    await page.evaluate(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        this.onended = () => Object.assign(window, { heard: true });
        return play.call(this);
      };
    });
    await press(page, "Play beep.wav");
    await page.waitForFunction("window.heard");

    for (const asset of ["cat.png", "beep.wav", "cat.png"]) {
      await press(page, `Load in the code: ${asset}`);
    }
    await notice(page, "in your code already: main.ts, line 9");
    expect(await readCode(page)).toBe(LOADING_MAIN);
    await gameFrame(page, PLAYS);

    await page.locator("[data-save=saved]").waitFor();
    await page.reload();
    await gameFrame(page, PLAYS);
    await expect.poll(() => fileTabs(page)).toEqual(["main.ts", "cats.ts"]);
    await expect.poll(() => assetNames(page)).toEqual(["beep.wav", "cat.png"]);
  });

  test("shows a mistake at its line in the second file, and will not export it", async () => {
    await openGame();
    await showFile(page, "cats.ts");
    await setCode(page, CATS.replace("{\n", "{\n  JSON.parse('null').purr();\n"));
    await showFile(page, "main.ts");
    await expect
      .poll(() => problemsOf(page))
      .toMatchObject([{ kind: "run", file: "cats.ts", line: 2 }]);
    await page.getByRole("tab", { name: "cats.ts has problems" }).waitFor();
    await page.getByTestId("problem").getByRole("button").first().click();
    await page.getByRole("tab", { name: "cats.ts", selected: true }).waitFor();

    await setCode(page, `${CATS}const = 1;\n`);
    await choose(page, "Project", "Export a page to play (HTML)");
    await notice(page, "a mistake in cats.ts, line 4");
    await setCode(page, CATS);
    await gameFrame(page, PLAYS);
    await expect.poll(() => problemsOf(page)).toEqual([]);
  });

  test("plays from disk as one page, with no guard or tuning code", async () => {
    await openGame();
    const html = await downloaded(page, () =>
      choose(page, "Project", "Export a page to play (HTML)"),
    );
    expect(html.name).toBe("Ñu & cats.html");
    const embedded = /id="recreo-game">(.*?)<\/script>/s.exec(html.buffer.toString())![1];
    const { bundle } = JSON.parse(embedded);
    expect(bundle).toContain("for (let i = 0; i < count; i++) add(");
    expect(bundle).toContain("CATS = 3;");
    expect(bundle).not.toMatch(/guard|fuel|expose/);
    writeFileSync(join(folder, "game.html"), html.buffer);
    expect(await reportAt(pathToFileURL(join(folder, "game.html")).href)).toBe(REPORT);
  });

  test("builds with Vite as a zip, which opens again unchanged", async () => {
    await openGame();
    const original = await savedFile(page);
    const zip = await downloaded(page, () =>
      choose(page, "Project", "Export a Vite project (zip)"),
    );
    const root = join(folder, "vite");
    const entries = unzipSync(zip.buffer);
    expect(Buffer.from(entries["src/cats.ts"]).toString()).toBe(CATS);
    for (const [path, bytes] of Object.entries(entries)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), bytes);
    }
    symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
    const vite = resolve("node_modules/vite/bin/vite.js");
    await promisify(execFile)(process.execPath, [vite, "build"], { cwd: root });
    const server = await serveSite(join(root, "dist"));
    onTestFinished(async () => void (await server.close()));
    expect(await reportAt(server.url)).toBe(REPORT);

    await openProject(page, zip);
    await gameFrame(page, PLAYS);
    expect(await savedFile(page)).toEqual(original);
  });

  test("goes on working when its files and assets are renamed", async () => {
    await openGame();
    await showFile(page, "cats.ts");
    await codeOption(page, "Rename the file");
    await submit(page, "MAIN");
    await page.getByRole("dialog").getByText("There is already a “main.ts”").waitFor();
    await answer(page, "pets/all");
    await page.getByRole("tab", { name: "pets/all.ts", selected: true }).waitFor();
    expect(await readCode(page)).toBe(CATS);
    await openPanel(page, "assets");
    await press(page, "Rename cat.png");
    await answer(page, "art/tom");

    await showFile(page, "main.ts");
    const code = await readCode(page);
    expect(code).toContain('from "./pets/all";');
    expect(code).toContain('loadSprite("cat", "art/tom.png");');
    await setCode(page, code.replace("CATS = 3;", "CATS = 1 + 0;"));
    await gameFrame(page, `window.report === "12 10 </script>"`);
  });

  test("takes back a deleted file, a deleted asset and a replaced one", async () => {
    await openGame();
    const before = await savedFile(page);
    const undo = () => press(page.locator(".notice"), "Undo");
    await showFile(page, "cats.ts");
    await codeOption(page, "Delete the file");
    await notice(page, "still imported in main.ts");
    expect(await fileTabs(page)).toEqual(["main.ts"]);
    await undo();

    await openPanel(page, "assets");
    await press(page, "Delete beep.wav");
    await expect.poll(() => assetNames(page)).toEqual(["cat.png"]);
    await undo();
    await openFiles(page, upload("BEEP.wav", "not a sound"));
    await page.locator(".asset", { hasText: "beep.wav" }).getByText("cannot read it").waitFor();
    await undo();
    expect(await savedFile(page)).toEqual(before);
  });

  test("starts in the file that is chosen", async () => {
    await openGame();
    await newFile(page, "other.js");
    await setCode(page, "kaplay();\nwindow.other = true;\n");
    await codeOption(page, "Start the game here");
    await gameFrame(page, "window.other && !window.report");
  });

  test("a check's simulation has the second file, the picture and the sound too", async () => {
    await page.goto(site.url("?game=block-breaker&exercise=max-angle"));
    await editorReady(page);
    // The step wants 20°, and the picture is 12 pixels wide.
    const code = starter("block-breaker").replace("impact * MAX_ANGLE", "impact * angle()");
    await setCode(page, `import { angle } from "./angle";\n${code}`);
    await newFile(page, "angle");
    await setCode(
      page,
      `export const angle = () => (play("beep"), getSprite("cat")!.data!.width + 8);`,
    );
    await openFiles(page, fixture("cat.png"), fixture("beep.wav"));
    await press(page, "Load in the code: cat.png");
    await press(page, "Load in the code: beep.wav");
    await openPanel(page, "exercises");
    await page.getByTestId("check").click();
    expect(await page.getByTestId("verdict").getAttribute("data-verdict")).toBe("pass");
  });
});
