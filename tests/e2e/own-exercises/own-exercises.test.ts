import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Assignment } from "../../../src/formats/assignment.ts";
import { stampOf } from "../../../src/formats/exercise/exercise.ts";
import { decodeLink } from "../../../src/formats/link/link.ts";
import type { Code } from "../../../src/project/project.ts";
import { coinsSolved, withCoins } from "../../content/own-exercises/cases.ts";
import { coins, COINS_FILE, COINS_LINK } from "../../unit/support/own-exercise.ts";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { linkOf, pasteLinks, reviewed, tableOf } from "../support/review.ts";
import { gameFrame, readCode, setCode } from "../support/workbench.ts";

const site = useSite();
const SCREEN = { viewport: { width: 1366, height: 657 } };

const LOGO = `export function logo() { loadSprite("dot", "dot.png"); add([sprite("dot"), "logo"]); }`;
const withLogo = (source: string) => `import { logo } from "./logo.ts";\n${source}logo();\n`;

const TITLE = "Coins <b>& more</b>";
const TASK = "Add 5 to `score` for each coin. <img src=x onerror=alert(1)> {{SPEED}}";

async function step(page: Page, number: number) {
  await page
    .locator(".authoring .step-number")
    .nth(number - 1)
    .click();
  await page.locator(`.authoring[data-step="${number}"]`).waitFor();
}

async function verdictOf(page: Page) {
  await page.getByTestId("check").click();
  const verdict = page.getByTestId("verdict");
  return [await verdict.getAttribute("data-verdict"), await verdict.innerText()];
}

const shelved = (page: Page) =>
  page.evaluate(async () => {
    const request = indexedDB.open("recreo");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const names = [...request.result.objectStoreNames];
    const counts = names.map((name) => {
      const count = request.result.transaction(name).objectStore(name).count();
      return new Promise<number>((resolve) => (count.onsuccess = () => resolve(count.result)));
    });
    const total = (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
    request.result.close();
    return total;
  });

test("a teacher writes an exercise, a student does it, and the review checks it", async () => {
  const teacher = await site.open("", SCREEN);
  const file = (name: string, bytes: string | Buffer) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(bytes),
  });
  await teacher
    .getByTestId("open-file")
    .setInputFiles([
      file("main.ts", withLogo(withCoins)),
      file("logo.ts", LOGO),
      file("dot.png", readFileSync("tests/fixtures/pixels-3x2.png")),
    ]);
  await gameFrame(teacher, `get("logo").length === 1`);
  await teacher.goto(site.url("?author"));
  const mine = teacher.locator("optgroup[label='My projects'] option");
  await teacher.getByTestId("own-from").selectOption(await mine.getAttribute("value"));
  await teacher.getByTestId("own-new").click();
  await teacher.getByTestId("own-next").click();
  await teacher.getByTestId("own-title").fill(TITLE);
  await teacher.getByTestId("own-task").fill(TASK);
  await teacher.getByTestId("own-hint").fill("Use `onCollide`.");
  await teacher.reload();
  expect(await teacher.getByTestId("own-hint").first().inputValue()).toBe("Use `onCollide`.");

  await step(teacher, 4);
  await gameFrame(teacher, `get("coin").length === 2 && get("logo")[0].width === 3`);
  await teacher.getByTestId("own-compare").click();
  expect(await teacher.getByTestId("own-refusal").innerText()).toMatch(
    "does the same as the start",
  );

  await setCode(teacher, `${withLogo(coinsSolved)}Object.assign(window, { points: () => score });`);
  const before = await gameFrame(teacher, "window.points");
  await teacher.getByTestId("own-play").click();
  await expect.poll(() => before.isDetached()).toBe(true);
  await gameFrame(teacher, "window.points && document.hasFocus()");
  await teacher.keyboard.down("ArrowRight");
  await gameFrame(teacher, "points() === 10");
  await teacher.keyboard.up("ArrowRight");
  await teacher.getByTestId("own-compare").click();
  await teacher.getByRole("checkbox", { name: /score goes from 0 to 5/ }).check();
  // The facts stay on offer when the page is laid out anew.
  await teacher.setViewportSize({ width: 390, height: 844 });
  await teacher.locator(".app.narrow").waitFor();
  await teacher.getByRole("checkbox", { name: /score goes from 5 to 10/ }).check();
  await teacher.setViewportSize(SCREEN.viewport);
  await teacher.locator(".app:not(.narrow) .own-facts").waitFor();
  expect(await violations(teacher)).toEqual([]);
  await teacher.getByTestId("own-next").click();
  const link = await teacher.getByTestId("own-url").inputValue();
  expect(link.length).toBeLessThan(2000);
  await teacher.getByRole("button", { name: "My exercises" }).click();
  expect(await teacher.getByTestId("own-row").getByRole("heading").innerText()).toBe(TITLE);
  expect(await violations(teacher)).toEqual([]);

  const student = await site.open(link, SCREEN);
  await student.getByTestId("own-start").waitFor();
  expect(await student.locator("iframe, main img, main b").count()).toBe(0);
  expect(await shelved(student)).toBe(0);
  await student.getByTestId("own-start").click();
  expect(await student.getByTestId("step-goal").innerText()).toBe(TASK.replaceAll("`", ""));
  expect(await readCode(student)).toBe(withLogo(withCoins));
  await gameFrame(student, `get("logo")[0].width === 3`);
  expect(await verdictOf(student)).toEqual(["fail", expect.stringMatching("no variable score")]);
  await student.getByTestId("watch-check").click();
  await student.getByTestId("replay-end").waitFor();
  await student.getByRole("button", { name: "Hint 1/1" }).click();
  expect(await student.locator(".hint").innerText()).toMatch("Use onCollide.");
  expect(await student.getByRole("button", { name: "Solution" }).count()).toBe(0);
  expect(await violations(student)).toEqual([]);

  const answer = withLogo(coinsSolved).replaceAll("score", "puntos");
  await setCode(student, answer);
  expect(await verdictOf(student)).toEqual(["pass", expect.any(String)]);
  await student.goto(link);
  expect(await readCode(student)).toBe(answer);
  await student.getByRole("button", { name: "Hand in my work" }).click();
  await student.getByTestId("hand-in-name").fill("Student 1");
  const handedIn = await student.getByTestId("hand-in-url").inputValue();
  await student.close();

  await teacher.getByRole("link", { name: "Review", exact: true }).click();
  await pasteLinks(teacher, handedIn);
  await reviewed(teacher, 1);
  expect((await tableOf(teacher)).flatMap((row) => Object.values(row.exercises))).toEqual(["pass"]);

  await teacher.getByRole("button", { name: "New assignment" }).click();
  await teacher.getByRole("checkbox", { name: TITLE }).check();
  await teacher.getByRole("button", { name: "Save and get the link" }).click();
  const set = new URL(await teacher.getByLabel("Assignment link").inputValue());
  const { assignment } = (await decodeLink(set.hash)) as { assignment: Assignment };
  expect(assignment.items).toMatchObject([{ kind: "own", link: new URL(link).hash.slice(1) }]);
}, 360_000);

test("the review uses only the teacher's copy, and says when it is missing or differs", async () => {
  const { id, title, start, solution } = coins;
  const handIn = (student: string, passed: Code, stamp: string) =>
    linkOf({
      kind: "hand-in",
      handIn: {
        ...{ student, project: { ...start, ...passed }, own: { id, title, stamp } },
        progress: { [id]: { steps: [{ passed: { entry: passed.entry, files: passed.files } }] } },
      },
    });
  const links = [
    await handIn("Same", solution!, stampOf(coins)),
    await handIn("Other", start, "0"),
  ];
  const page = await site.open("?review", SCREEN);
  await pasteLinks(page, links.join("\n"));
  await reviewed(page, 2);
  await page.getByTestId("review-row").first().getByRole("button").first().click();
  await page.getByRole("dialog").getByText("You do not have this exercise").first().waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "My exercises" }).click();
  await page.getByRole("button", { name: "Paste its link…" }).click();
  await page.getByLabel("The exercise's link").fill(COINS_LINK);
  await page.keyboard.press("Enter");
  await page.getByTestId("own-row").waitFor();
  await page.goto(site.url("?review"));
  const states = async () => (await tableOf(page)).map((row) => `${row.name} ${row.exercises[id]}`);
  await expect.poll(async () => (await states()).sort()).toEqual(["Other fail", "Same pass"]);
  await page.getByTestId("review-row").getByRole("button", { name: "Other" }).click();
  await page.getByRole("dialog").getByText("another version of the exercise").waitFor();
});

test("an exercise's file is added, edited again and shared, on a phone", async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await site.open("?author&lang=es", phone);
  const file = { name: "ejercicio", mimeType: "text/plain", buffer: COINS_FILE };
  await page.getByTestId("own-add-file").setInputFiles(file);
  await page.getByTestId("own-row").waitFor();
  await page.getByRole("link", { name: "Editar" }).tap();
  await page.getByTestId("own-title").fill("Monedas");
  await step(page, 4);
  await page.getByRole("button", { name: "Elegir de la partida guardada" }).tap();
  await page.getByRole("checkbox", { name: /pasa de 0 a 5/, checked: true }).waitFor();
  await page.getByRole("checkbox", { name: /muestra el número 5/ }).tap();
  await step(page, 5);
  await page.getByTestId("own-save").tap();
  await page.getByRole("switch", { name: "Incluir mi solución" }).tap();
  await page.getByRole("button", { name: "Probar como estudiante" }).tap();
  await page.getByRole("heading", { name: "Monedas", level: 3 }).waitFor();
  await page.getByRole("button", { name: "Pista 1/1" }).tap();
  await page.getByRole("button", { name: "Solución" }).tap();
  await page.getByRole("dialog").getByText("onCollide").first().waitFor();
});
