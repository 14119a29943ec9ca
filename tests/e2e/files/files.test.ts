import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { utf8 } from "../../../src/project/bytes.ts";
import { MAX_GAME_DATA_CHARS } from "../../../src/project/game-data.ts";
import { MAX_FILES, MAX_PROJECT_BYTES, MAX_SOURCE_BYTES } from "../../../src/project/limits.ts";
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
  projectNames,
  submit,
  titled,
  toGallery,
  upload,
} from "../support/projects.ts";
import {
  codeOption,
  focusEditor,
  gameFrame,
  inGame,
  openPanel,
  paste,
  problemsOf,
  readCode,
  setCode,
  shareLink,
} from "../support/workbench.ts";

const site = useSite();
const GREETS = `get("greeting")[0]?.text === "¿Ñu? “10 €”"`;
const KAPLAYGROUND = fixture("kaplayground.txt").buffer.toString().trim();

let page: Page;
let folder: string;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "recreo-files-"));
  page = await site.openShared("");
});
afterAll(async () => {
  await page.context().close();
  rmSync(folder, { recursive: true });
});

function onDisk(path: string, content: string | Buffer) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
  return join(folder, path);
}

/** So that the next game cannot be taken for this one. */
const spend = () => inGame(page, "window.spent = true");
const freshGame = (condition: string) => gameFrame(page, `!window.spent && ${condition}`);

describe("Kaplay code runs as people have it", () => {
  // tests/content/imported-forms.test.ts runs each way to import the engine.
  test("in a file that Notepad saved", async () => {
    await openProject(page, fixture("saved/utf-16le.js"));
    await freshGame(GREETS);
    await spend();
    expect(await problemsOf(page)).toEqual([]);
  });

  test("zipped in a folder, with notes on what was left out", async () => {
    await openProject(page, fixture("zips/folder.zip"));
    await notice(page, /old encoding.*Saludo\.js.*starts in src\/inicio\.js.*node_modules/s);
    await freshGame(`get("greeting").length === 1 && get("sprite")[0].width === 12`);
    await spend();
  });

  test("as a dropped folder", async () => {
    onDisk("Mi juego/node_modules/big/index.js", "x".repeat(5 * MAX_SOURCE_BYTES));
    onDisk("Mi juego/art/cat.png", fixture("cat.png").buffer);
    onDisk("Mi juego/main.js", 'kaplay(); loadSprite("c", "/art/cat.png"); add([sprite("c")]);');
    await drop(page, join(folder, "Mi juego"));
    await titled(page, "Mi juego");
    await notice(page, "node_modules/");
    await freshGame(`get("sprite")[0].width === 12`);
    await spend();
  });

  test("JavaScript gets no type complaints", async () => {
    const loose = `kaplay();
      const hero = add([pos()]);
      hero.lives = 3;
      let best = null;
      function grow(thing, by) { best = thing; thing.size += by; }
      grow({}, "2");
      window.hero = hero;`;
    await openProject(page, upload("loose.js", loose));
    await gameFrame(page, "window.hero?.lives === 3");
    // The checker reports on all files at once, so this one problem shows that it has finished.
    await newFile(page, "strict");
    await setCode(page, 'export const lives: number = "three";');
    await expect.poll(() => problemsOf(page)).toMatchObject([{ kind: "type", file: "strict.ts" }]);
  });
});

describe("links", () => {
  test("one from KAPLAYGROUND opens from the editor, and leaves the code alone", async () => {
    await openProject(page, upload("mine.ts", "kaplay(); // mine"));
    await focusEditor(page);
    await paste(page, "https://play.kaplayjs.com/?example=platformer");
    await notice(page, "only names an example");
    await paste(page, KAPLAYGROUND);
    await titled(page, "KAPLAYGROUND");
    await gameFrame(page, `["run", "ouch"].includes(getSceneName())`);
    await page.goBack();
    await titled(page, "mine");
    expect(await readCode(page)).toBe("kaplay(); // mine");
  });

  test("the Open dialog takes both kinds, and names what is wrong with others", async () => {
    await openProject(page, upload("mine.ts", "kaplay(); // mine"));
    const link = await shareLink(page);
    await choose(page, "Project", "Open…");
    for (const [text, reason] of [
      ["hola", "not a Recreo or KAPLAYGROUND link"],
      [KAPLAYGROUND.slice(0, 300), "KAPLAYGROUND link is damaged"],
      [link.slice(0, -5), "This link is damaged"],
    ]) {
      await submit(page, text);
      await page.getByRole("dialog").getByText(reason).waitFor();
    }
    await answer(page, link);
    await page.getByText("Shared game").waitFor();
    expect(await readCode(page)).toBe("kaplay(); // mine");

    await choose(page, "Project", "Open…");
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Choose files…");
    await (await chooser).setFiles(fixture("jumper.ts"));
    await titled(page, "jumper");
  });

  test("the Open dialog follows a project's own address", async () => {
    await openProject(page, upload("addressed.ts", "kaplay(); // addressed"));
    const address = page.url();
    await openProject(page, upload("other.ts", "kaplay(); // other"));
    await choose(page, "Project", "Open…");
    await answer(page, address);
    await titled(page, "addressed");
  });

  test("one pasted on the gallery opens, and another engine is named", async () => {
    await toGallery(page);
    await paste(page, KAPLAYGROUND.replace("3001.0.19", "4000.0.0"));
    await notice(page, "different version of the engine (4000.0.0)");
  });

  test("a project too big for one is offered as a file, which opens", async () => {
    const noise = upload("noise.wav", randomBytes(100_000));
    await openProject(page, upload("loud.js", "kaplay();"), noise);
    await page.getByTestId("share").click();
    await page.getByText("too big for a link. Share it as a file").waitFor();
    expect(await page.getByTestId("share-url").count()).toBe(0);
    const file = await downloaded(page, () => press(page, "Download as a file"));
    await openProject(page, file);
    await openPanel(page, "assets");
    await page.locator(".asset", { hasText: "noise.wav" }).waitFor();
  });
});

test("getData keeps each project's own data, up to a cap", async () => {
  const counter = `kaplay();
    window.visits = (getData("visits") ?? 0) + 1;
    setData("visits", window.visits);`;
  await openProject(page, upload("first.js", counter));
  await gameFrame(page, "window.visits === 1");
  await page.getByTestId("run").click();
  await gameFrame(page, "window.visits === 2");
  const first = page.url();
  await openProject(page, upload("second.js", counter));
  await gameFrame(page, "window.visits === 1");
  await setCode(page, `kaplay();\nsetData("all", "x".repeat(${MAX_GAME_DATA_CHARS}));`);
  await expect
    .poll(() => problemsOf(page))
    .toMatchObject([{ line: 2, text: expect.stringContaining(String(MAX_GAME_DATA_CHARS)) }]);
  await page.goto(first);
  await gameFrame(page, "window.visits === 3");
});

describe("limits", () => {
  const MINE = "kaplay(); // mine";
  const many = (count: number, ending: string) =>
    Array.from({ length: count }, (_, i) => upload(`f${i}.${ending}`, "1"));
  const zip = (files: Record<string, Uint8Array>) => upload("game.zip", zipSync(files));

  test("what is over one is refused, and nothing is lost or added", async () => {
    await openProject(page, upload("kept.js", MINE));
    const address = page.url();
    for (const [reason, ...files] of [
      ["“big.js” is too big", upload("big.js", "x".repeat(MAX_SOURCE_BYTES + 1))],
      ["That makes 202 files", ...many(MAX_FILES + 2, "js")],
      ["at most 25 MB", zip({ "a.js": utf8(MINE), "a.png": new Uint8Array(MAX_PROJECT_BYTES) })],
      ["That makes 201 files", ...many(MAX_FILES, "png")],
      ["points outside the project", zip({ "../a.js": utf8(MINE) })],
      ["no game code here", upload("essay.pdf", "%PDF")],
      ["It is empty", upload("cat.png", "")],
    ] as const) {
      await openFiles(page, ...files);
      await notice(page, reason);
    }
    // A browser cannot read so much at once, so these messages show that it did not try.
    for (const [name, reason] of [
      ["huge.wav", "The project is too big"],
      ["huge.ts", "“huge.ts” is too big"],
      ["huge.zip", "no more than 250 MB"],
    ]) {
      truncateSync(onDisk(name, ""), 3 * 1024 ** 3);
      await drop(page, join(folder, name));
      await notice(page, reason);
    }
    expect(page.url()).toBe(address);
    expect(await readCode(page)).toBe(MINE);
    await openPanel(page, "assets");
    await page.getByText("Add your own pictures").waitFor();
    expect(await assetNames(page)).toEqual([]);
    await toGallery(page);
    // The list is newest first.
    await expect.poll(async () => (await projectNames(page))[0]).toBe("kept");
  });

  test("a full project takes no new file", async () => {
    await openProject(page, upload("main.js", MINE), ...many(MAX_FILES - 1, "json"));
    await codeOption(page, "New file");
    await submit(page, "more");
    await page.getByRole("dialog").getByText("at most 200").waitFor();
    await page.keyboard.press("Escape");
    expect(await fileTabs(page)).toEqual(["main.js"]);
  });

  test("a paste past 1 MB says so, and loses nothing", async () => {
    await openProject(page, upload("pasted.js", MINE));
    await setCode(page, "ñ".repeat(MAX_SOURCE_BYTES / 2 + 1));
    await notice(page, "Nothing was pasted");
    expect(await readCode(page)).toBe(MINE);

    const half = `// ${"€".repeat(70)}\n`.repeat(2600);
    await setCode(page, half);
    await paste(page, half);
    await notice(page, /“pasted.js” is too big.*still here/s);
    expect((await readCode(page)).length).toBe(2 * half.length);
    await setCode(page, MINE);
    await page.locator(".notice", { hasText: "still here" }).waitFor({ state: "detached" });
  });
});

test("a hand-in goes to the review", async () => {
  onTestFinished(() => toGallery(page));
  const handIn = readFileSync("tests/fixtures/files/hand-in.v1.recreo");
  await openFiles(page, upload("renamed by mail.txt", handIn));
  await page.waitForURL((url) => url.searchParams.has("review"));
  await page.getByText("<b>Grupo 3</b>").first().waitFor();
});
