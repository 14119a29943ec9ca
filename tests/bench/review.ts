import type { Page } from "playwright-core";
import { exerciseOf, exercisesOf, solution } from "../content/support/content.ts";
import { handIn, linkOf, pasteLinks, reviewed, tableOf } from "../e2e/support/review.ts";
import { growthRow, heapOf } from "./editing.ts";
import { close, GAMES, limitRow, rest, type Rig, type Row } from "./rig.ts";

/** Whole exercises, taken in turn. A statement of its own makes each step's code a new program. */
async function handIns(count: number) {
  const exercises = GAMES.flatMap((game) => exercisesOf(game).map((id) => [game, id]));
  const links: string[] = [];
  for (let n = 0; n < count; n++) {
    const [game, exercise] = exercises[n % exercises.length];
    const steps = (await exerciseOf(game, exercise)).steps.map(
      (_, step) =>
        `${solution(game, exercise, step)}Object.assign(window, { student${n}: ${step} });\n`,
    );
    const answer = `What student ${n} saw, in a sentence or two of their own.`;
    links.push(await linkOf(handIn(`Student ${n}`, { game, exercise, steps, answer })));
  }
  return links;
}

async function expectAllPassed(page: Page, total: number) {
  const passed = new Set<number>();
  const turns = await page.locator(".review-results nav button").all();
  // Ending on the first page, which is full.
  for (const turn of [undefined, ...turns.reverse()]) {
    await turn?.click();
    for (const row of await tableOf(page)) {
      if (row.state === "runs" && Object.values(row.exercises).join() === "pass")
        passed.add(row.id);
      else throw new Error(`A solution did not pass: ${JSON.stringify(row)}`);
    }
  }
  if (passed.size !== total) throw new Error(`The table shows ${passed.size} of ${total} rows.`);
}

/** From a cold page, with the compiler still to download. */
export async function review(rig: Rig): Promise<Row[]> {
  const links = await handIns(300);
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
