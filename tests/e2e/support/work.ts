import type { BrowserContext, Page } from "playwright-core";
import { decodeFile } from "../../../src/formats/file/file.ts";
import { projectOf } from "../../../src/formats/shared.ts";
import { downloaded, press } from "./projects.ts";
import { focusEditor } from "./workbench.ts";

export { press };

export async function tab(context: BrowserContext, address: string) {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export function notice(page: Page, text: string) {
  return page.locator(".notice", { hasText: text });
}

export function saved(page: Page) {
  return page.locator("[data-save=saved]").waitFor();
}

/** Key by key, on the file's last line. */
export async function typeAtEnd(page: Page, text: string) {
  await focusEditor(page);
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

export async function verdictOfCheck(page: Page) {
  await page.getByTestId("check").click();
  return page.getByTestId("verdict").getAttribute("data-verdict");
}

export async function downloadBy(page: Page, button: string) {
  return (await downloaded(page, () => press(page, button))).buffer;
}

/** The code in the file that the not-saving notice offers. */
export async function downloadedWork(page: Page) {
  const bytes = new Uint8Array(await downloadBy(page, "Download my work"));
  return projectOf(await decodeFile(bytes)).files["main.ts"];
}
