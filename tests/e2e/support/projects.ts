import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Locator, Page } from "playwright-core";
import { codeOption } from "./workbench.ts";

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function upload(name: string, content: string | Uint8Array): Upload {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

/** A file of `tests/fixtures/imports/`. */
export function fixture(path: string, name = basename(path)): Upload {
  return upload(name, readFileSync(`tests/fixtures/imports/${path}`));
}

export function press(page: Page | Locator, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Presses an item of the menu whose button is named `menu`. */
export async function choose(page: Page, menu: string, item: string) {
  await press(page, menu);
  await press(page.locator(".menu-panel"), item);
}

/** Types into the open dialog's field and presses Enter. */
export async function submit(page: Page, text: string) {
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

export async function answer(page: Page, text: string) {
  await submit(page, text);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export function notice(page: Page, text: string | RegExp) {
  return page.locator(".notice", { hasText: text }).waitFor();
}

export function titled(page: Page, name: string) {
  return page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
}

export function openFiles(page: Page, ...files: Upload[]) {
  return page.getByTestId("open-file").setInputFiles(files);
}

/** Opens files, and waits until they are the project in view. */
export async function openProject(page: Page, ...files: Upload[]) {
  const before = page.url();
  await openFiles(page, ...files);
  await page.waitForURL((url) => url.href !== before && url.searchParams.has("project"));
  await page.locator(".file-tabs").waitFor();
}

/** Drags real files or folders over the page, as from a file manager, and lets go. */
export function drop(page: Page, ...files: string[]) {
  return dropOn(page, page.getByText("Drop your files here"), files);
}

/** `welcome` is what the page shows while files are over it. */
export async function dropOn(page: Page, welcome: Locator, files: string[]) {
  const browser = await page.context().newCDPSession(page);
  const drag = { x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  await browser.send("Input.dispatchDragEvent", { type: "dragEnter", ...drag });
  await browser.send("Input.dispatchDragEvent", { type: "dragOver", ...drag });
  await welcome.waitFor();
  await browser.send("Input.dispatchDragEvent", { type: "dragOver", ...drag });
  await browser.send("Input.dispatchDragEvent", { type: "drop", ...drag });
  await welcome.waitFor({ state: "detached" });
  await browser.detach();
}

export async function downloaded(page: Page, action: () => Promise<unknown>): Promise<Upload> {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return upload(download.suggestedFilename(), readFileSync(await download.path()));
}

export const fileTabs = (page: Page) => page.locator(".file-tabs .file-name").allTextContents();
export const assetNames = (page: Page) => page.locator(".asset-name code").allTextContents();
export const projectNames = (page: Page) => page.locator(".project-card h3").allTextContents();

export function showFile(page: Page, path: string) {
  return page.locator(".file-tabs").getByText(path, { exact: true }).click();
}

export async function newFile(page: Page, name: string) {
  await codeOption(page, "New file");
  await answer(page, name);
}

export async function toGallery(page: Page) {
  await page.locator(".brand").click();
  await page.getByRole("heading", { name: "My projects" }).waitFor();
}
