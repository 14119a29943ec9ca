import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { encodeLink } from "../../../src/formats/link/link.ts";
import { starterProject } from "../../../src/project/project.ts";
import { useSite } from "../support/browser.ts";
import { showFile } from "../support/projects.ts";
import { tab } from "../support/work.ts";
import { editorReady } from "../support/workbench.ts";

const site = useSite();

const files = {
  "main.ts": "kaplay();\nconst plain = 1;\n",
  "index.html": "<section>It's new for you</section>\n<script>\nlet inside;\n</script>\n",
  "style.css": "body { background: url(//cat) }\n",
  "level.json": '{ "lives": 3 }\n',
};

async function open(options = {}) {
  const project = { ...starterProject("blank", ""), files };
  const link = await encodeLink({ kind: "game", project, playOnly: false });
  const context = await site.profile(options);
  // As on a slow laptop, where the game leaves the page no idle time.
  await context.addInitScript("window.requestIdleCallback = () => 0");
  const page = await tab(context, site.url(`#${link}`));
  await editorReady(page);
  return page;
}

/** The colour in which the editor shows the first `word`. */
function inkOf(page: Page, word: string) {
  return page.locator(".view-lines, .cm-content").evaluate((lines, word) => {
    const texts = document.createTreeWalker(lines, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { textContent, parentElement } = texts.currentNode;
      if (textContent!.includes(word)) return getComputedStyle(parentElement!).color;
    }
  }, word);
}

async function inksOfCode(page: Page) {
  await expect
    .poll(async () => (await inkOf(page, "const")) !== (await inkOf(page, "plain")))
    .toBe(true);
  return {
    keyword: await inkOf(page, "const"),
    plain: await inkOf(page, "plain"),
    number: await inkOf(page, "1"),
  };
}

test("Monaco colours pages, styles and data by their own rules", async () => {
  const page = await open();
  const { keyword, plain, number } = await inksOfCode(page);
  const ink = (word: string) => expect.poll(() => inkOf(page, word));
  await showFile(page, "index.html");
  await ink("section").toBe(keyword);
  await ink("new").toBe(plain);
  await ink("let").toBe(keyword);
  await showFile(page, "style.css");
  await ink("body").toBe(keyword);
  await ink("}").toBe(plain);
  await showFile(page, "level.json");
  await ink("3").toBe(number);
});

test("on a touch screen they are plain text", async () => {
  const page = await open({
    viewport: { width: 820, height: 1180 },
    hasTouch: true,
    isMobile: true,
  });
  const { plain } = await inksOfCode(page);
  for (const [file, word] of [
    ["index.html", "let"],
    ["style.css", "cat"],
    ["level.json", "3"],
  ]) {
    await showFile(page, file);
    await expect.poll(() => inkOf(page, word)).toBe(plain);
  }
});
