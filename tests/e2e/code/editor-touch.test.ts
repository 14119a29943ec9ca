import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import { flick } from "../support/touch.ts";
import { codeOption, editorReady, paste, problemsOf, starter } from "../support/workbench.ts";

const site = useSite();
const requested: string[] = [];
let page: Page;

beforeAll(async () => {
  page = await site.openShared("about:blank", {
    viewport: { width: 820, height: 1180 },
    hasTouch: true,
    isMobile: true,
  });
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(site.url("?game=blank"));
  await editorReady(page);
});
afterAll(() => page.context().close());

const content = () => page.locator(".cm-content");
const key = (name: string) => page.locator(".code-keys").getByRole("button", { name, exact: true });

async function write(code: string) {
  await content().focus();
  await page.keyboard.press("Control+A");
  await paste(page, code);
}

/** The lines on the screen, without the painter's button. */
function code() {
  return page
    .locator(".cm-line")
    .evaluateAll((lines) => lines.map((line) => line.textContent!.replace("Paint", "")).join("\n"));
}

test("the row of keys types, indents and undoes, and the code keeps the focus", async () => {
  await write("a");
  await content().evaluate((element) =>
    element.addEventListener("blur", () => Object.assign(window, { blurred: true })),
  );
  for (const name of [...'{}()[];"=', "Indent more"]) await key(name).tap();
  expect(await code()).toBe('  a{}()[];"=');
  await key("Undo").tap();
  expect(await code()).toBe('a{}()[];"=');
  await key("Redo").tap();
  expect(await code()).toBe('  a{}()[];"=');
  expect(await page.evaluate("window.blurred")).toBeUndefined();
  expect(await content().getAttribute("autocorrect")).toBe("off");
});

test("code typed key by key comes out the same, and Kaplay's names complete", async () => {
  await write("kaplay();\n");
  await page.keyboard.type("if (width()) {\n  shake();\n}\nonKeyPr");
  await page.getByRole("option", { name: "onKeyPress", exact: true }).tap();
  expect(await code()).toBe("kaplay();\nif (width()) {\n  shake();\n}\nonKeyPress");
});

test("a region folds; a problem in it is revealed, explained and fixed", async () => {
  await write("kaplay();\n// #region rules\nconst later = () => shakee();\n// #endregion\n");
  await page.locator(".cm-foldGutter [title='Fold line']").tap();
  expect(await code()).not.toContain("shakee");
  await expect.poll(() => problemsOf(page)).toMatchObject([{ kind: "type", line: 3 }]);
  await page.getByTestId("problem").getByRole("button").first().tap();
  const panel = page.locator(".code-problems");
  await expect.poll(() => panel.locator("p").count()).toBe(2);
  await panel.getByRole("button").tap();
  expect(await code()).toContain("=> shake();");
});

test("a number, a colour and a map change by touch, each in one undo step", async () => {
  const original = 'kaplay();\nconst MAP = ["#...", "...."];\nrgb(1, 2, 3);\nconst SPEED = 9';
  async function expectOneStep(before: string, after: string) {
    expect(await code()).toBe(original.replace(before, after));
    await key("Undo").tap();
    expect(await code()).toBe(original);
  }
  await write(original);
  for (let taps = 0; taps < 3; taps++) await key("Increase the number").tap();
  await expectOneStep("9", "12");

  await page.locator(".code-swatch").tap();
  await page.getByRole("slider", { name: "Red" }).fill("200");
  await page.getByRole("slider", { name: "Blue" }).fill("100");
  await page.getByRole("button", { name: "Done" }).tap();
  await expectOneStep("1, 2, 3", "200, 2, 100");

  await page.locator(".code-paint").tap();
  const cell = async (at: number) => (await page.getByRole("gridcell").nth(at).boundingBox())!;
  const from = await cell(5);
  await flick(page, { x: from.x + 10, y: from.y + 10 }, (await cell(7)).x - from.x);
  await page.getByRole("button", { name: "Done" }).tap();
  await page.locator("dialog.painter").waitFor({ state: "detached" });
  await expectOneStep('"...."', '".###"');
});

test("the tap after a flick of the splitter is not lost", async () => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await write("a");
  const splitter = page.locator(".splitter-x");
  const { x, y, width } = (await splitter.boundingBox())!;
  await flick(page, { x: x + width / 2, y: y + 200 }, 100);
  await expect.poll(async () => (await splitter.boundingBox())!.x).toBeGreaterThan(x + 50);
  await key(";").tap();
  expect(await code()).toBe("a;");
  await page.setViewportSize({ width: 820, height: 1180 });
});

test("my changes are a list, and Monaco is never downloaded", async () => {
  await write(starter("blank").replace("240", "300"));
  await codeOption(page, "My changes");
  await expect
    .poll(() => page.locator(".code-diff ins").allTextContents())
    .toEqual(["5+const SPEED = 300; // pixels a second"]);
  expect(await page.locator(".code-diff del").textContent()).toContain("240");
  expect(requested.filter((url) => url.includes("codemirror"))).not.toEqual([]);
  expect(requested.filter((url) => /monaco|editor\.worker/.test(url))).toEqual([]);
});
