import type { Page } from "playwright-core";
import type { Shared } from "../../src/formats/shared.ts";
import { exerciseOf, exercisesOf, solution } from "../content/support/content.ts";
import { handIn, linkOf, pasteLinks, reviewed, tableOf } from "../e2e/support/review.ts";
import { growthRow, heapOf } from "./editing.ts";
import { close, GAMES, limitRow, rest, type Rig, type Row } from "./rig.ts";

const PAGE_ROWS = 40;

/** Whole exercises, taken in turn. A statement of its own makes each step's code a new program. */
export async function handIns(count: number) {
  const exercises = GAMES.flatMap((game) => exercisesOf(game).map((id) => [game, id]));
  const all: Shared[] = [];
  for (let n = 0; n < count; n++) {
    const [game, exercise] = exercises[n % exercises.length];
    const steps = (await exerciseOf(game, exercise)).steps.map(
      (_, step) =>
        `${solution(game, exercise, step)}Object.assign(window, { student${n}: ${step} });\n`,
    );
    const answer = `What student ${n} saw, in a sentence or two of their own.`;
    const shared = handIn(`Student ${n}`, { game, exercise, steps, answer });
    if ((await exerciseOf(game, exercise)).kind === "bug-hunt")
      shared.handIn.project.hunt = exercise;
    all.push(shared);
  }
  return all;
}

export async function expectAllPassed(page: Page, total: number) {
  const passed = new Set<number>();
  const pages = page.locator(".review-results nav button");
  const next = page.locator(".review-results nav [aria-pressed=true] + button");
  if (total > PAGE_ROWS) await pages.first().click();
  for (let seen = 0; seen < total; seen += PAGE_ROWS) {
    if (seen > 0) await next.click();
    for (const row of await tableOf(page)) {
      if (row.state === "runs" && Object.values(row.exercises).join() === "pass")
        passed.add(row.id);
      else throw new Error(`A solution did not pass: ${JSON.stringify(row)}`);
    }
  }
  // Ending on the first page, which is full.
  if (total > PAGE_ROWS) await pages.first().click();
  if (passed.size !== total) throw new Error(`The table shows ${passed.size} of ${total} rows.`);
}

/** From a cold page, with the compiler still to download. */
export async function review(rig: Rig): Promise<Row[]> {
  const links = await Promise.all((await handIns(300)).map(linkOf));
  const page = await rig.open("?review");
  await page.getByTestId("review-text").waitFor();

  async function reviewUpTo(from: number, total: number) {
    const start = performance.now();
    await pasteLinks(page, links.slice(from, total).join("\n"));
    await reviewed(page, total, 3_600_000);
    const seconds = (performance.now() - start) / 1000;
    await expectAllPassed(page, total);
    await rest(1000);
    return { seconds, heap: await heapOf(page) };
  }

  const early = await reviewUpTo(0, 30);
  const late = await reviewUpTo(30, 300);
  await close(page);
  return [
    limitRow("Review of 30 hand-ins, no two with the same code", early.seconds, 60, "s"),
    growthRow("Page heap after 300 hand-ins, over that after 30", early.heap, late.heap),
  ];
}
