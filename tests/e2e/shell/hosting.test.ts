import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agingScript } from "../../support/floor.ts";
import { useSite } from "../support/browser.ts";
import { pasteLinks, reviewed, tableOf } from "../support/review.ts";
import { DIST } from "../support/site.ts";
import { downloadBy, press, saved, tab, verdictOfCheck } from "../support/work.ts";
import { gameFrame, problemsOf, readCode, setCode, starter } from "../support/workbench.ts";

const site = useSite();

test("no file of the site has a name that GitHub Pages leaves out", () => {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  expect(files.length).toBeGreaterThan(100);
  // The build's stamp is not served.
  expect(files.filter((path) => /(^|[\\/])[_.#~]/.test(path))).toEqual([".inputs"]);
});

test("licences.txt has every package that the source imports, and what those carry", () => {
  const licences = readFileSync(join(DIST, "licences.txt"), "utf8");
  const imported = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !file.endsWith(".d.ts"))
    .flatMap((file) => [
      ...readFileSync(join("src", file), "utf8").matchAll(
        /^(?:import (?!type).*|\}) from "((?:@[\w.-]+\/)?\w[\w.-]*)["/]/gm,
      ),
    ])
    .map(([, name]) => name);
  expect(imported).toEqual(expect.arrayContaining(["preact", "acorn", "typescript"]));
  const carried = ["kaplay", "dompurify", "@lezer/lr", "Codicons,", "The Go runtime"];
  const missing = [...imported, ...carried].filter((name) => !licences.includes(`\n## ${name} `));
  expect(missing).toEqual([]);
});

test("a browser below the floor is told so in both languages, and may try anyway", async () => {
  const context = await site.profile();
  await context.addInitScript("CSS.supports = (test) => !test.includes(':has')");
  const page = await tab(context, site.url());
  expect(await page.getByRole("alert").innerText()).toMatch(/demasiado antiguo[^]*too old/);
  await page.getByRole("button", { name: "Try anyway" }).click();
  await page.getByRole("link", { name: "Block breaker" }).click();
});

test("with only the APIs of the oldest supported Chrome, work is done, saved and reviewed", async () => {
  const context = await site.profile();
  const aging = agingScript();
  await context.addInitScript(aging);
  await context.route("**/assets/*worker*.js", (route) => {
    const script = readFileSync(join(DIST, "assets", route.request().url().split("/").at(-1)!));
    return route.fulfill({ contentType: "text/javascript", body: `${aging}\n${script}` });
  });
  const errors: unknown[] = [];
  context.on("weberror", (error) => errors.push(error.error()));
  const page = await tab(context, site.url("?exercise=max-angle"));
  expect(await page.evaluate("[[].toReversed, Object.groupBy, Promise.try]")).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(await page.locator("#old-browser").isHidden()).toBe(true);

  const solved = starter("block-breaker").replace("MAX_ANGLE = 60", "MAX_ANGLE = 60 / 3");
  const code = `${solved}export const wrong: number = "text";\n`;
  await setCode(page, code);
  await gameFrame(page, `gameExports.wrong === "text"`);
  await expect.poll(() => problemsOf(page)).toMatchObject([{ kind: "type" }]);
  expect(await verdictOfCheck(page)).toBe("pass");
  await saved(page);
  await press(page, "Project");
  const file = await downloadBy(page, "Download as a Recreo file");
  await page.getByTestId("hand-in").click();
  const link = await page.getByTestId("hand-in-url").inputValue();
  await page.keyboard.press("Escape");

  await page
    .getByTestId("open-file")
    .setInputFiles({ name: "a.recreo", mimeType: "", buffer: file });
  await page.waitForURL(/project=/);
  expect(await readCode(page)).toBe(code);
  await page.goto(site.url("?review"));
  await pasteLinks(page, link);
  await reviewed(page, 1);
  expect(await tableOf(page)).toMatchObject([{ state: "runs" }]);
  expect(errors).toEqual([]);
});
