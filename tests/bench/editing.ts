import type { Frame, Page } from "playwright-core";
import { caretAfter, openPanel, setCode, starter, toolsReady } from "../e2e/support/workbench.ts";
import {
  close,
  GAMES,
  limitRow,
  median,
  ratioRow,
  rest,
  valueOf,
  type Rig,
  type Row,
} from "./rig.ts";

const GAME = "block-breaker";
const EDITS = 11;
const MARKER = "const edited = 1 + 1";

export async function visibleFrame(page: Page): Promise<Frame> {
  return (await (await page.getByTestId("game-frame").elementHandle())!.contentFrame())!;
}

/** Does something that reloads the game, and gives the time from its last key to the new frame. */
export async function reloadBy(page: Page, act: () => Promise<unknown>) {
  const count = await page.evaluate<number>("shown.length");
  await act();
  return valueOf(page, `shown[${count}] && shown[${count}] - inputAt`);
}

export async function openWith(rig: Rig, code: string, game = GAME) {
  const page = await rig.open(`?game=${game}`);
  await toolsReady(page);
  await reloadBy(page, () => setCode(page, code));
  await caretAfter(page, MARKER);
  await rest(5000);
  return page;
}

let edits = 0;

/** One keystroke that changes code, and no constant's literal. */
export async function edit(page: Page) {
  await page.keyboard.press("Shift+ArrowLeft");
  return reloadBy(page, () => page.keyboard.press(String((edits++ % 8) + 2)));
}

export const withMarker = (code: string) => `${code}export ${MARKER};\n`;

/** The starter and nine more copies of it, each inside a function. */
function tenfold(code: string) {
  const body = code.replace(/^import .*\n/gm, "").replace(/^export /gm, "");
  return (
    code + Array.from({ length: 9 }, (_, i) => `export function copy${i}() {\n${body}}\n`).join("")
  );
}

/** Milliseconds from a reload of the bare page to its first frame. */
export async function bareReloads(rig: Rig, game: string) {
  const samples: number[] = [];
  const page = await rig.openBare(game);
  await valueOf(page, "window.shownAt");
  for (let i = 0; i < EDITS; i++) {
    await rest(300);
    await page.reload({ waitUntil: "commit" });
    samples.push(await valueOf(page, "window.shownAt"));
  }
  await close(page);
  return samples;
}

export async function timeEdits(page: Page, count: number) {
  const samples: number[] = [];
  for (let i = 0; i < count; i++) {
    samples.push(await edit(page));
    await rest(1500);
  }
  return samples;
}

export async function reloading(rig: Rig) {
  const rows: Row[] = [];
  // One game at a time: two that draw in software would slow each other down.
  for (const game of GAMES) {
    const bare = await bareReloads(rig, game);
    const page = await openWith(rig, withMarker(starter(game)), game);
    const [first, later] = [await timeEdits(page, 5), await timeEdits(page, 7)];
    await close(page);
    rows.push(
      ratioRow(`Edit on the title screen, ${game}`, later, bare, 1.1),
      ratioRow(`The first five edits of a visit, ${game}`, first, bare, 1.4),
    );
    if (game !== GAME) continue;
    const large = await openWith(rig, withMarker(tenfold(starter(GAME))));
    rows.push(
      ratioRow("The same in a project ten times the size", await timeEdits(large, 5), first, 10),
    );
    await close(large);
  }
  return rows;
}

export async function tuning(rig: Rig) {
  const page = await openWith(
    rig,
    withMarker(`${starter(GAME)}export const angle = () => MAX_ANGLE;\n`),
  );
  const frame = await visibleFrame(page);
  await frame.evaluate(
    `go("game"); new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`,
  );
  await frame.evaluate(`{
    let last = gameExports.angle();
    window.used = [];
    onDraw(() => {
      if (gameExports.angle() !== last) used.push(realNow());
      last = gameExports.angle();
    });
  }`);

  async function delays(act: (turn: number) => Promise<unknown>) {
    const samples: number[] = [];
    for (let turn = 0; turn < 2 * EDITS; turn++) {
      const count = await frame.evaluate<number>("used.length");
      await act(turn);
      await rest(250);
      const usedAt = await valueOf(frame, `used[${count}]`);
      samples.push(usedAt - (await page.evaluate<number>("performance.timeOrigin + inputAt")));
    }
    return median(samples);
  }

  await caretAfter(page, "MAX_ANGLE = 60");
  const typed = await delays(async (turn) => {
    await page.keyboard.press("Shift+ArrowLeft");
    await page.keyboard.press(String((turn % 8) + 1));
  });
  await openPanel(page, "tweak");
  const box = (await page.getByRole("slider", { name: /MAX_ANGLE/ }).boundingBox())!;
  await page.mouse.move(box.x + 20, box.y + box.height / 2);
  await page.mouse.down();
  await rest(500);
  const dragged = await delays((turn) =>
    page.mouse.move(box.x + 25 + 4 * turn, box.y + box.height / 2),
  );
  await close(page);
  return [
    limitRow("Tunable constant: keystroke to the game drawing with it", typed, 50, "ms"),
    limitRow("Tunable constant: drag to the game drawing with it", dragged, 50, "ms"),
  ];
}

export async function heapOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return usedSize / 1e6;
}

export function growthRow(measure: string, before: number, after: number): Row {
  const growth = (after / before - 1) * 100;
  const figure = `${growth.toFixed(1)} % (${before.toFixed(1)} to ${after.toFixed(1)} MB)`;
  return { measure, figure, target: "≤ 20 %", met: growth <= 20 };
}

export async function endurance(rig: Rig) {
  const page = await openWith(rig, withMarker(starter(GAME)));
  let early = 0;
  let frames = 0;
  for (let reload = 1; reload <= 200; reload++) {
    await edit(page);
    frames = Math.max(frames, page.frames().length - 1);
    if (reload === 20) early = await heapOf(page);
  }
  await rest(1000);
  frames = Math.max(frames, page.frames().length - 1);
  const late = await heapOf(page);
  await close(page);
  return [
    limitRow("Frames alive over 200 reloads, most", frames, 3, "frames"),
    growthRow("Page heap after 200 reloads, over that after 20", early, late),
  ];
}
