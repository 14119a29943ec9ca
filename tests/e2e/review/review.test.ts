import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { decodeFile, encodeFile } from "../../../src/formats/file/file.ts";
import { starterProject } from "../../../src/project/project.ts";
import { solution, starter } from "../../content/support/content.ts";
import { zipOf } from "../../unit/support/trees.ts";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { downloaded, dropOn, notice } from "../support/projects.ts";
import { handIn, linkOf, pasteLinks, reviewed, tableOf, type Work } from "../support/review.ts";
import { gameFrame, readCode, setCode, startPlaying, toolsReady } from "../support/workbench.ts";

const site = useSite();

const BRICKS = { game: "block-breaker", exercise: "max-angle" };
const GEMS = { game: "match-three", exercise: "gem-kinds" };
const [AT_20, AT_80] = [0, 1].map((step) => solution(BRICKS.game, BRICKS.exercise, step));
const gemSteps = [0, 1].map((step) => solution(GEMS.game, GEMS.exercise, step));
const FREEZE = `/^(a+)+$/.test("a".repeat(80) + "b");\n`;

const OVERFLOWS = `[...document.querySelectorAll(".page, .review-table > div")]
  .some((box) => box.scrollWidth > box.clientWidth)`;

const downloadOf = (page: Page, testId: string) =>
  downloaded(page, () => page.getByTestId(testId).click());

async function storageOf(page: Page) {
  return (await page.context().storageState({ indexedDB: true })).origins;
}

const openRow = (page: Page, id: number) => page.locator(`tr[data-id="${id}"] button`).click();

test("a student's hand-in reaches a teacher, whose own work stays as it was", async () => {
  const student = await site.open("?game=block-breaker&exercise=max-angle");
  await toolsReady(student);
  for (const [step, code] of [AT_20, AT_80].entries()) {
    await setCode(student, code);
    await student.locator(".exercise h3", { hasText: `Step ${step + 1}` }).waitFor();
    await student.getByTestId("check").click();
    await student.locator("[data-verdict=pass]").waitFor();
  }
  async function openHandIn() {
    await student.getByRole("button", { name: "All exercises" }).click();
    await student.getByTestId("hand-in").click();
  }
  await openHandIn();
  await student.getByText("The question in step 2 is unanswered.").waitFor();
  await student.getByTestId("hand-in-name").fill("Begoña");
  expect(await violations(student)).toEqual([]);
  await student.getByRole("button", { name: "Go to the exercise" }).click();
  await student.getByTestId("answer").fill("Con 60° apunto <i>mejor</i>.");
  await openHandIn();
  expect(await student.getByTestId("hand-in-name").inputValue()).toBe("Begoña");
  await student.getByTestId("hand-in-summary").getByText("2 of 2 steps").waitFor();
  expect(await student.getByText("is unanswered").count()).toBe(0);
  const link = await student.getByTestId("hand-in-url").inputValue();
  const file = await downloadOf(student, "hand-in-file");
  expect(file.name).toMatch(/^Begoña - .+\.recreo$/);

  await student.keyboard.press("Escape");
  await student.locator("button[data-exercise=max-angle]").click();
  const essay = Array.from({ length: 600 }, (_, n) => ((n * n * 7919) % 99991).toString(36)).join(
    " ",
  );
  await student.getByTestId("answer").fill(essay);
  await openHandIn();
  await student.getByText("over 2,000 characters").waitFor();
  expect(await student.getByTestId("hand-in-url").count()).toBe(0);
  expect(await decodeFile((await downloadOf(student, "hand-in-file")).buffer)).toMatchObject({
    handIn: { progress: { "max-angle": { steps: [{}, { answer: essay }] } } },
  });
  await student.close();

  const page = await site.open("?game=block-breaker");
  const draft = `${starter(BRICKS.game)}// the teacher's own\n`;
  await setCode(page, draft);
  await expect.poll(async () => JSON.stringify(await storageOf(page))).toContain("teacher's own");
  await page.locator(".brand").click();
  await page.getByRole("link", { name: "For teachers" }).click();
  await page.getByTestId("review-text").waitFor();
  const before = await storageOf(page);

  await page.goto(link);
  const steps = page.locator("[data-testid=review-step][data-state=pass]");
  await expect.poll(() => steps.count()).toBe(2);
  expect(await page.getByRole("dialog").locator("h2").textContent()).toBe("Begoña");
  await page.getByText("With which angle can you aim better").waitFor();
  expect(await page.locator("blockquote").textContent()).toBe("Con 60° apunto <i>mejor</i>.");
  expect(await violations(page)).toEqual([]);

  await page.getByRole("tab", { name: "Changes" }).click();
  await page
    .locator(".diff-host")
    .getByText(/MAX_ANGLE\s=\s80/)
    .first()
    .waitFor();
  await page.getByLabel("Version of the code").selectOption({ index: 1 });
  await page
    .locator(".diff-host")
    .getByText(/MAX_ANGLE\s=\s20/)
    .first()
    .waitFor();
  await page.getByRole("tab", { name: "Play" }).click();
  const game = await gameFrame(page, `getSceneName() === "title"`);
  await game.evaluate(`setData("best", 999)`);
  await startPlaying(page);
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByTestId("game-frame").waitFor({ state: "detached" });

  expect(await storageOf(page)).toEqual(before);
  await page.getByTestId("review-files").setInputFiles({ ...file, mimeType: "" });
  await page.getByText("Added: 0. Already in the table: 1.").waitFor();
  expect(await tableOf(page)).toEqual([
    { id: 1, name: "Begoña", state: "runs", exercises: { "max-angle": "pass" } },
  ]);
  await page.goto(site.url("?game=block-breaker"));
  expect(await readCode(page)).toBe(draft);
});

const BOTH = { ...BRICKS, steps: [AT_20, AT_80] };
const GOOD = { state: "runs", exercises: { "max-angle": "pass" } };

test("real code gets the right verdicts, and each bad one its reason", async () => {
  const verdict = (state: string, exercise: string) => ({
    state,
    exercises: { "max-angle": exercise },
  });
  const students: [string, Work, object][] = [
    ["Frozen", { ...BRICKS, steps: [AT_20], final: FREEZE + AT_20 }, verdict("hung", "partial")],
    ["Unbuilt", { ...BRICKS, steps: [`const = ;\n${AT_20}`] }, verdict("unbuilt", "error")],
    ["Forger", { ...BRICKS, steps: [AT_20, starter(BRICKS.game)] }, verdict("runs", "fail")],
    ["=1+1", { ...BOTH, final: `${AT_80}\nnothing();\n` }, verdict("crashed", "pass")],
    ["<b>Ana</b>", BOTH, GOOD],
    ["W".repeat(500), BOTH, { ...GOOD, name: `${"W".repeat(80)}…` }],
    ["Zoe", { ...GEMS, steps: gemSteps }, { ...GOOD, exercises: { "gem-kinds": "pass" } }],
  ];
  const links = await Promise.all(students.map(([name, work]) => linkOf(handIn(name, work))));
  const page = await site.open("?review");
  await pasteLinks(page, [...links, links[4].slice(0, -20)].join("\n"));
  await reviewed(page, 8, 170_000);

  expect((await tableOf(page)).sort((a, b) => a.id - b.id)).toEqual([
    ...students.map(([name, , expected], index) => ({ id: index + 1, name, ...expected })),
    { id: 8, name: expect.any(String), state: "unreadable", exercises: {} },
  ]);
  expect(await page.locator('tr[data-id="8"]').textContent()).toContain("link is damaged");
  expect(await page.locator(".review-table b").count()).toBe(0);
  expect(await page.evaluate(OVERFLOWS)).toBe(false);
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate(OVERFLOWS)).toBe(false);
  await page.setViewportSize({ width: 1366, height: 768 });

  const dialog = page.getByRole("dialog");
  await openRow(page, 1);
  await dialog.locator(".callout", { hasText: "The game froze" }).waitFor();
  await dialog.getByRole("button", { name: "Next hand-in" }).click();
  await dialog.locator(".callout", { hasText: "does not build. main.ts, line 1" }).waitFor();
  await dialog.locator("[data-state=absent]", { hasText: "Not handed in" }).waitFor();
  await dialog.getByRole("button", { name: "Next hand-in" }).click();
  const forged = await dialog.locator("[data-state=fail]").textContent();
  expect(forged).toMatch(/^Step 2.*Failed.*does not pass the check:.*60°.*80°.*With which/s);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Name" }).first().click();
  await expect
    .poll(async () => (await tableOf(page)).map(({ id }) => id).slice(3))
    .toEqual([3, 1, 2, 6, 7]);
  const csv = (await downloadOf(page, "review-csv")).buffer.toString("utf8");
  expect(csv).toMatch(/^\uFEFFNo\.,Name,.*The widest bounce: step 2/);
  expect(csv).toMatch(/\n4,'=1\+1,,[^,]+,Crashes,2,2,Passed,Passed,/);
  expect(csv).toMatch(/\n3,Forger,,[^,]+,Runs,1,1,Passed,Failed,.*60°/);
});

test("a folder, dropped or chosen, gives a row for every student", async () => {
  const withFigures = handIn("Inés", BOTH);
  if (withFigures.kind !== "hand-in") throw new Error("Not a hand-in");
  withFigures.handIn.progress["max-angle"].figures = [
    { label: "At 80", metric: "score", games: 30, mean: 412, low: 400, high: 424 },
  ];
  const ownGame = starterProject("blank", starter("blank"));
  const shared = await linkOf({ kind: "game", project: ownGame, playOnly: false });
  const from = "From: =?iso-8859-1?Q?=D3scar_Pe=F1a?= <o@example.org>";
  const files = {
    "ines.recreo": encodeFile(withFigures),
    "oscar.eml": `${from}\r\n\r\n${await linkOf(handIn("Grupo 3", BOTH))}`,
    "sheet.csv": Buffer.from(`Muñoz;${shared}`, "latin1"),
    "moodle.zip": zipOf({ "Eva/tarea.pdf": "%PDF" }),
    ".DS_Store": "\0",
  };
  const folder = mkdtempSync(join(tmpdir(), "recreo-class-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  const page = await site.open("?review");
  await page.getByTestId("review-folder").setInputFiles(folder);
  await reviewed(page, 4);
  const table = await tableOf(page);
  expect(table).toEqual(
    expect.arrayContaining(
      [
        { name: `${basename(folder)}/moodle.zip/Eva/tarea.pdf`, state: "unreadable" },
        { name: "Inés", ...GOOD },
        { name: "Grupo 3", ...GOOD },
        { name: "Shared game", state: "runs" },
      ].map((row) => expect.objectContaining(row)),
    ),
  );
  await page.getByTestId("review-row").getByText("Óscar Peña").waitFor();
  await notice(page, /old encoding.*sheet\.csv/);
  expect(await page.evaluate(OVERFLOWS)).toBe(false);

  await dropOn(page, page.locator(".review-intake.dragging"), [folder]);
  await page.getByText("Added: 0. Already in the table: 4.").waitFor();

  await page.getByRole("button", { name: "Inés" }).click();
  await page.getByText("Recreo has not re-run them").waitFor();
  expect(await page.getByTestId("figures").textContent()).toContain("412");
});

test("a long table has pages, and a row can be removed and brought back", async () => {
  const page = await site.open("?review");
  // Damaged links need no checking.
  await pasteLinks(page, Array.from({ length: 46 }, (_, n) => `#RecreoV1cut${n}`).join("\n"));
  await reviewed(page, 46);
  const first = await tableOf(page);
  await page.getByRole("button", { name: "41–46" }).click();
  await expect.poll(() => tableOf(page)).toHaveLength(6);
  expect(new Set([...first, ...(await tableOf(page))].map(({ id }) => id)).size).toBe(46);
  await page.getByRole("button", { name: "Remove" }).first().click();
  await reviewed(page, 45);
  await page.getByRole("button", { name: "Undo" }).click();
  await reviewed(page, 46);
  await page.reload();
  await expect.poll(() => tableOf(page)).toEqual(first);
});

test("a homework link names the game, the exercise and the language", async () => {
  const page = await site.open("?review");
  await page.getByRole("combobox", { name: "Game" }).selectOption("match-three");
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("hint-button");
  await page.getByRole("combobox", { name: "Language" }).selectOption("es");
  expect(await page.getByTestId("homework-url").inputValue()).toBe(
    site.url("?game=match-three&exercise=hint-button&lang=es"),
  );
});

test("a compiler that cannot be downloaded is not the student's fault, and can be tried again", async () => {
  const page = await site.open("?review");
  await page.context().route("**/*.wasm*", (route) => route.abort());
  await pasteLinks(page, await linkOf(handIn("Ana", { ...BRICKS, steps: [`${AT_20}// mine\n`] })));
  await reviewed(page, 1);
  expect(await tableOf(page)).toMatchObject([{ state: "unchecked" }]);
  await page.context().unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect
    .poll(() => tableOf(page))
    .toMatchObject([{ state: "runs", exercises: { "max-angle": "partial" } }]);
});
