import type { Page } from "playwright-core";
import { MAX_PICTURES } from "../../src/features/game/tape.ts";
import { caretAfter, focusEditor, held, starter } from "../e2e/support/workbench.ts";
import { bareReloads, heapOf, openWith, timeEdits, visibleFrame, withMarker } from "./editing.ts";
import { close, GAMES, limitRow, median, ratioRow, rest, valueOf, type Rig } from "./rig.ts";

const TIMELINE = `document.querySelector("[data-testid=timeline]")`;
/** A constant that is read in play, and by nothing else. */
const LIVE = "const LIVE = 1";
const USES_IT = `${LIVE};\nadd([pos(), stay(), { update() { (this as any).pos.x += LIVE; } }]);\n`;

async function playUntil(page: Page, seconds: number) {
  const frame = await visibleFrame(page);
  const autopilot = page.getByRole("switch", { name: "Autopilot" });
  await autopilot.click();
  await frame.evaluate(`window.hurry = ${seconds > 10}`);
  await valueOf(page, `${TIMELINE}.value >= ${seconds * 60 - 120}`);
  await frame.evaluate("window.hurry = false");
  await valueOf(page, `${TIMELINE}.value >= ${seconds * 60}`);
  await autopilot.click();
  await held(page);
  await rest(1000);
}

/** From the last input to the first change in the game pane after which `condition` holds. */
async function timeUntil(page: Page, condition: string, act: () => Promise<unknown>) {
  await page.evaluate(`{
    window.took = undefined;
    const before = document.querySelector(".game-screen").innerHTML;
    new MutationObserver(async (_, observer) => {
      if (document.querySelector(".game-screen").innerHTML === before || !(${condition})) return;
      observer.disconnect();
      await document.querySelector(".timeline-picture")?.decode();
      window.took = performance.now() - inputAt;
    }).observe(document.querySelector(".game-pane"), { subtree: true, childList: true, attributes: true });
  }`);
  await act();
  return valueOf(page, "window.took");
}

async function dragging(page: Page) {
  const [pictures, exact]: number[][] = [[], []];
  const box = (await page.getByTestId("timeline").boundingBox())!;
  const moveTo = (share: number) =>
    page.mouse.move(box.x + 8 + (box.width - 16) * share, box.y + box.height / 2);
  for (const end of [0.98, 0.96, 0.94]) {
    await moveTo(0.7);
    await page.mouse.down();
    for (const share of [0.5, 0.3]) {
      pictures.push(
        await timeUntil(page, `document.querySelector(".timeline-picture")`, () => moveTo(share)),
      );
    }
    await moveTo(end);
    await rest(200);
    const count = await page.evaluate<number>("shown.length");
    await page.mouse.up();
    exact.push(await valueOf(page, `shown[${count}] && shown[${count}] - inputAt`));
    await rest(1000);
  }
  await page.getByTestId("timeline").press("End");
  await held(page);
  return { picture: median(pictures), exact };
}

async function whatIf(page: Page) {
  const samples: number[] = [];
  await caretAfter(page, LIVE);
  for (const digit of "234") {
    await page.keyboard.press("Shift+ArrowLeft");
    samples.push(
      await timeUntil(page, `document.querySelector("[data-path]")`, () =>
        page.keyboard.press(digit),
      ),
    );
    await rest(1000);
  }
  return median(samples) / 1000;
}

/** The page's heap, and as many pictures as it keeps at most. */
async function recordingSize(page: Page) {
  const before = await heapOf(page);
  await page.getByTestId("run").click();
  await rest(1000);
  // A game that has the keyboard goes on when the autopilot stops.
  await focusEditor(page);
  await playUntil(page, 29.9 * 60);
  const heap = (await heapOf(page)) - before;
  const box = (await page.getByTestId("timeline").boundingBox())!;
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  const picture = await page
    .getByTestId("timeline-picture")
    .evaluate(async ({ src }: HTMLImageElement) => (await (await fetch(src)).blob()).size);
  return heap + (MAX_PICTURES * picture) / 1e6;
}

export async function* replaying(rig: Rig) {
  for (const game of GAMES) {
    const bare = await bareReloads(rig, game);
    const page = await openWith(rig, withMarker(starter(game) + USES_IT), game);
    await timeEdits(page, 3);
    for (const [seconds, most] of [
      [10, 1.5],
      [60, 4],
      [300, 15],
    ]) {
      await playUntil(page, seconds);
      await caretAfter(page, "const edited = 1 + ");
      await page.keyboard.press("ArrowRight");
      const edits = await timeEdits(page, 3);
      yield ratioRow(`Edit after ${seconds} s of play, ${game}`, edits, bare, most);
      if (seconds !== 60) continue;
      const { picture, exact } = await dragging(page);
      yield limitRow(`Dragging the timeline: a picture, ${game}`, picture, 100, "ms");
      yield ratioRow(`The exact state after letting go, ${game}`, exact, bare, 4);
      yield limitRow(`What-if paths after 60 s, ${game}`, await whatIf(page), 1, "s");
    }
    await close(page);
  }
}

export async function recording(rig: Rig) {
  const page = await openWith(rig, withMarker(starter(GAMES[0])));
  const size = await recordingSize(page);
  await close(page);
  return [limitRow("Memory for 30 minutes of recording", size, 30, "MB")];
}
