import { readFileSync } from "node:fs";
import { deflateSync } from "fflate";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { seal } from "../../../src/formats/link/envelope.ts";
import { decodeLink, encodeLink, MAX_UNPACKED_BYTES } from "../../../src/formats/link/link.ts";
import { projectOf } from "../../../src/formats/shared.ts";
import { concat } from "../../../src/project/bytes.ts";
import { starterProject } from "../../../src/project/project.ts";
import { useSite } from "../support/browser.ts";
import { notice, press, saved, typeAtEnd } from "../support/work.ts";
import { gameFrame, readCode, setCode, shareLink } from "../support/workbench.ts";

const site = useSite();
const FIXTURES = new URL("../../fixtures/links/", import.meta.url);

const program = (name: string) => `kaplay();\nadd(["${name}"]);\n`;
const fragmentOf = (code: string) =>
  encodeLink({ kind: "game", project: starterProject("blank", code), playOnly: false });

let page: Page;
beforeAll(async () => {
  page = await site.openShared("?game=blank");
  await setCode(page, program("draft"));
  await saved(page);
  return () => page.context().close();
});

async function expectOpen(name: string) {
  await expect.poll(() => readCode(page)).toBe(program(name));
  await gameFrame(page, `get("${name}").length === 1`);
}

test("link A, link B and Back each show their own code, and the draft is untouched", async () => {
  await page.goto(site.url("?game=blank"));
  await expectOpen("draft");
  await page.goto(site.url(`#${await fragmentOf(program("a"))}`));
  await expectOpen("a");
  await page.goto(site.url(`#${await fragmentOf(program("b"))}`));
  await expectOpen("b");
  await page.keyboard.press("ControlOrMeta+Z");
  await expectOpen("b");
  await page.goBack();
  await expectOpen("a");
  await page.goBack();
  await expectOpen("draft");
});

test("the first edit of a link makes one copy, which survives a reload", async () => {
  const link = site.url(`?game=blank#${await fragmentOf(program("a"))}`);
  await page.goto(link);
  await expectOpen("a");
  await typeAtEnd(page, "// mine");
  await notice(page, "a project of your own").waitFor();
  await page.reload();
  expect(await readCode(page)).toBe(`${program("a")}// mine`);

  await page.goto(link);
  await expectOpen("a");
  await page.goto(site.url("?game=blank"));
  await expectOpen("draft");
  await page.getByRole("link", { name: "Recreo" }).click();
  await expect.poll(() => page.getByRole("link", { name: "(my copy)" }).count()).toBe(1);
});

test("a link that is cut or too big says so, and opens no code", async () => {
  const whole = await fragmentOf(program("a"));
  const bomb = deflateSync(new Uint8Array(2 * MAX_UNPACKED_BYTES));
  for (const [fragment, cause] of [
    [whole.slice(0, -1), "is damaged"],
    [seal(1, concat([new Uint8Array(4), bomb])), "more than 2 MB"],
  ]) {
    await page.goto(site.url(`#${fragment}`));
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
    expect(await page.getByTestId("editor").or(page.getByTestId("game-frame")).count()).toBe(0);
    await page.getByRole("link", { name: "See the games" }).click();
    await page.getByRole("heading", { name: "Pick a game" }).waitFor();
  }
});

// Every starter's are decoded in Node.
test("the released links of each kind open", async () => {
  const file = "block-breaker.7fac954f.v1.json";
  for (const { fragment } of JSON.parse(readFileSync(new URL(file, FIXTURES), "utf8"))) {
    const shared = await decodeLink(fragment);
    await page.goto(site.url(`#${fragment}`));
    if (shared.kind === "hand-in") {
      await page.getByText(shared.handIn.student).first().waitFor();
      continue;
    }
    if (shared.playOnly) await press(page, "See the code");
    await expect.poll(() => readCode(page)).toBe(shared.project.files[shared.project.entry]);
    await gameFrame(page, "debug.numFrames() > 0");
  }
});

test("sharing twice straight after a reload, with no clipboard, gives the same text", async () => {
  const code = `${program("odd")}// ¿Ñu? 🎮 100% #&+\n`;
  const page = await (await site.profile({ permissions: [] })).newPage();
  // No permission covers the old way to copy, but a school's policy can turn it off.
  await page.addInitScript(() => (document.execCommand = () => false));
  await page.goto(site.url("?game=blank"));
  await setCode(page, code);
  await page.reload();
  const link = await shareLink(page);

  await page.getByTestId("share").click();
  await press(page, "Copy");
  await page.getByText("copy it with Ctrl+C").waitFor();
  const field = page.getByTestId("share-url");
  const selected = () =>
    field.evaluate((input: HTMLInputElement) =>
      input.matches(":focus") ? input.value.slice(input.selectionStart!, input.selectionEnd!) : "",
    );
  expect(await selected()).toBe(link);
  await field.blur();
  await field.click({ clickCount: 3 });
  expect(await selected()).toBe(link);

  expect(projectOf(await decodeLink(new URL(link).hash.slice(1))).files).toEqual({
    "main.ts": code,
  });
});

test("sharing code that does not build says so, above the link", async () => {
  await page.goto(site.url(`#${await fragmentOf("kaplay();\nconst = 1;\n")}`));
  await page.getByTestId("problem").first().waitFor();
  await page.getByTestId("share").click();
  await page.getByTestId("share-url").waitFor();
  const dialog = page.getByRole("dialog");
  expect(await dialog.innerText()).toMatch(/does not build.*main\.ts, line 2.*The link holds/s);

  await page.goto(site.url(`#${await fragmentOf(program("a"))}`));
  await expectOpen("a");
  await page.getByTestId("share").click();
  await page.getByTestId("share-url").waitFor();
  expect(await dialog.getByRole("alert").count()).toBe(0);
  await page.keyboard.press("Escape");
});
