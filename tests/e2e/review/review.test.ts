import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { decodeFile, encodeFile } from "../../../src/formats/file/file.ts";
import { starterProject } from "../../../src/project/project.ts";
import { solution, starter } from "../../content/support/content.ts";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { downloaded, dropOn } from "../support/projects.ts";
import { handIn, linkOf, pasteLinks, reviewed, tableOf, type Work } from "../support/review.ts";
import { gameFrame, readCode, setCode, startPlaying, toolsReady } from "../support/workbench.ts";

const site = useSite();

const BRICKS = { game: "block-breaker", exercise: "max-angle" };
const GEMS = { game: "match-three", exercise: "gem-kinds" };
const [AT_20, AT_80] = [0, 1].map((step) => solution(BRICKS.game, BRICKS.exercise, step));
const gemSteps = [0, 1].map((step) => solution(GEMS.game, GEMS.exercise, step));
const FREEZE = `/^(a+)+$/.test("a".repeat(80) + "b");\n`;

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

  await page.getByTestId("review-files").setInputFiles({ ...file, mimeType: "" });
  await page.getByText("Added: 0. Already in the table: 1.").waitFor();
  expect(await tableOf(page)).toEqual([
    { id: 1, name: "Begoña", state: "runs", exercises: { "max-angle": "pass" } },
  ]);
  expect(await storageOf(page)).toEqual(before);
  await page.goto(site.url("?game=block-breaker"));
  expect(await readCode(page)).toBe(draft);
});

describe("a class of thirty", () => {
  const good = { state: "runs", exercises: { "max-angle": "pass" } };
  const both = { ...BRICKS, steps: [AT_20, AT_80] };
  const odd: [string, Work, object][] = [
    [
      "Frozen",
      { ...BRICKS, steps: [FREEZE + AT_20] },
      { state: "hung", exercises: { "max-angle": "error" } },
    ],
    [
      "Unbuilt",
      { ...BRICKS, steps: [`const = ;\n${AT_20}`] },
      { state: "unbuilt", exercises: { "max-angle": "error" } },
    ],
    [
      "Forger",
      { ...BRICKS, steps: [AT_20, starter(BRICKS.game)] },
      { state: "runs", exercises: { "max-angle": "fail" } },
    ],
    ["Broke it later", { ...both, final: `${AT_80}\nnothing();\n` }, { ...good, state: "crashed" }],
    [
      "Half way",
      { ...BRICKS, steps: [AT_20], final: AT_80 },
      { state: "runs", exercises: { "max-angle": "partial" } },
    ],
    ["=1+1", { ...both, answer: '=SUM(A1)\n"sí", más' }, good],
    ["<b>Ana</b>", both, good],
    ["__proto__", both, good],
    ["\u202eRight", both, { ...good, name: "Right" }],
    ["W".repeat(500), both, { ...good, name: `${"W".repeat(80)}…` }],
  ];
  const plain = Array.from({ length: 19 }, (_, n): [string, Work, object] =>
    n % 2 === 0
      ? [`Ángel ${n}`, both, good]
      : [`Zoe ${n}`, { ...GEMS, steps: gemSteps }, { ...good, exercises: { "gem-kinds": "pass" } }],
  );
  const students = [...odd, ...plain];
  let page: Page;
  let links: string[];

  beforeAll(async () => {
    links = await Promise.all(students.map(([name, work]) => linkOf(handIn(name, work))));
    const cut = (await linkOf(handIn("Cut short", both))).slice(0, -20);
    const mails = [...links, links[7], cut].map((link) => {
      const lines = link.match(/.{1,70}/g)!.map((line) => `> > ${line}`);
      return ["> On Monday, a student wrote:", "> > Here it is:", ...lines, "> > Bye"].join("\r\n");
    });
    page = await site.openShared("?review");
    await page.evaluate(`new MutationObserver(() => {
      const states = [...document.querySelectorAll("tr[data-id]")];
      const frozen = states.find((row) => row.dataset.id === "1");
      if (frozen?.dataset.state !== "checking") return;
      window.aheadOfFrozen = states.filter((row) => row.dataset.state !== "checking").length;
    }).observe(document.body, { subtree: true, attributes: true })`);
    await pasteLinks(page, mails.join("\r\n\r\n"));
    await reviewed(page, 30, 170_000);
    return () => page.context().close();
  });

  test("gives the right table, and the frozen game holds up no other", async () => {
    const table = (await tableOf(page)).sort((a, b) => a.id - b.id);
    expect(table).toEqual([
      ...students.map(([name, , expected], index) => ({ id: index + 1, name, ...expected })),
      { id: 30, name: expect.any(String), state: "unreadable", exercises: {} },
    ]);
    expect(await page.locator('tr[data-id="30"]').textContent()).toContain("link is damaged");
    // The damaged link needs no checking, so it does not count.
    expect(await page.evaluate("aheadOfFrozen")).toBeGreaterThan(1);
    expect(await page.locator(".review-table b").count()).toBe(0);
    const overflows = `[...document.querySelectorAll(".page, .review-table > div")]
      .some((box) => box.scrollWidth > box.clientWidth)`;
    expect(await page.evaluate(overflows)).toBe(false);
    expect(await violations(page)).toEqual([]);
  });

  test("says why a forged pass fails, and why a hand-in is bad", async () => {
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
  });

  test("sorts by name, and exports verdicts and answers", async () => {
    await page.getByRole("button", { name: "Name" }).first().click();
    const names = (await tableOf(page)).map(({ name }) => name);
    const at = names.indexOf("Ángel 0");
    expect(names.slice(at, at + 2)).toEqual(["Ángel 0", "Ángel 2"]);
    expect(names[at + 10]).toBe("Broke it later");

    const csv = (await downloadOf(page, "review-csv")).buffer.toString("utf8");
    const lines = csv.split("\r\n");
    expect(lines).toHaveLength(32);
    expect(lines[0]).toMatch(
      /^\uFEFFNo\.,Name,.*The widest bounce: step 2,The widest bounce: answer 2/,
    );
    expect(csv).toMatch(/\n6,'=1\+1,,[^,]+,Runs,2,2,Passed,Passed,"'=SUM\(A1\)\n""sí"", más",/);
    expect(csv).toMatch(/\n3,Forger,,[^,]+,Runs,1,1,Passed,Failed,.*60°/);
    expect(csv).toMatch(/\n5,Half way,,[^,]+,Runs,1,1,Passed,Not handed in,/);
    expect(csv).toMatch(/\n30,,.*Cannot be read,.*damaged/);
  });

  test("takes more later: dropped files, a shared game, and figures", async () => {
    const withFigures = handIn("From a file", both);
    if (withFigures.kind !== "hand-in") throw new Error("Not a hand-in");
    withFigures.handIn.progress["max-angle"].figures = [
      { label: "At 80", metric: "score", games: 30, mean: 412, low: 400, high: 424 },
    ];
    const game = (template: string, source: string) =>
      linkOf({ kind: "game", project: starterProject(template, source), playOnly: false });
    const sheet = `Group 7;${await game(BRICKS.game, AT_20)}\r\nAgain;${links[6]}\r\n`;
    const files = [
      ["work.recreo", [...encodeFile(withFigures)]],
      ["sheet.csv", [...Buffer.from(`\uFEFF${sheet}`, "utf16le")]],
      ["own.txt", [...Buffer.from(await game("blank", starter("blank")))]],
      ["essay.txt", [...Buffer.from("No link here.")]],
    ] as const;
    await page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, files);
    await reviewed(page, 34);
    const added = (await tableOf(page)).filter(({ id }) => id > 30).sort((a, b) => a.id - b.id);
    expect(added).toMatchObject([
      { name: "From a file", ...good },
      { name: "Shared game", exercises: { "max-angle": "partial", capsule: "not-done" } },
      { name: "Shared game", state: "runs" },
      { name: "essay.txt", state: "unreadable" },
    ]);
    expect(await page.locator('tr[data-id="32"]').textContent()).toContain("Group 7 · sheet.csv");
    await openRow(page, 31);
    await page.getByText("Recreo has not re-run them").waitFor();
    expect(await page.getByTestId("figures").textContent()).toContain("412");
    await page.keyboard.press("Escape");
  });

  test("shows a long table a page at a time", async () => {
    const more = Array.from({ length: 12 }, (_, n) => linkOf(handIn(`Late ${n}`, both)));
    await pasteLinks(page, (await Promise.all(more)).join(" "));
    await reviewed(page, 46);
    const first = await tableOf(page);
    await page.getByRole("button", { name: "41–46" }).click();
    await expect.poll(() => tableOf(page)).toHaveLength(6);
    expect(new Set([...first, ...(await tableOf(page))].map(({ id }) => id)).size).toBe(46);
    await page.getByRole("button", { name: "1–40" }).click();
    await expect.poll(() => tableOf(page)).toEqual(first);
  });

  test("can be cleared, and brought back", async () => {
    const table = await tableOf(page);
    await page.getByRole("button", { name: "Clear" }).click();
    await expect.poll(() => tableOf(page)).toEqual([]);
    await page.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => tableOf(page)).toEqual(table);
  });

  test("takes a folder with one folder for each student, less the system's files", async () => {
    const folder = mkdtempSync(join(tmpdir(), "recreo-class-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const name of ["Inés", "Óscar"]) {
      mkdirSync(join(folder, name));
      writeFileSync(join(folder, name, "work.recreo"), encodeFile(handIn(name, both)));
      writeFileSync(join(folder, name, ".DS_Store"), "\0");
    }
    await page.getByRole("button", { name: "Clear" }).click();
    await dropOn(page, page.locator(".review-intake.dragging"), [folder]);
    await reviewed(page, 2);
    expect(await tableOf(page)).toMatchObject([
      { name: "Inés", ...good },
      { name: "Óscar", ...good },
    ]);
  });

  test("makes a homework link", async () => {
    await page.getByRole("combobox", { name: "Game" }).selectOption("match-three");
    await page.getByRole("combobox", { name: "Exercise" }).selectOption("hint-button");
    await page.getByRole("combobox", { name: "Language" }).selectOption("es");
    expect(await page.getByTestId("homework-url").inputValue()).toBe(
      site.url("?game=match-three&exercise=hint-button&lang=es"),
    );
  });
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
