import type { Frame, Page } from "playwright-core";
import { toolsReady } from "../e2e/support/workbench.ts";
import { visibleFrame } from "./editing.ts";
import { close, GAMES, median, rest, valueOf, type Rig, type Row } from "./rig.ts";

const ROUNDS = 3;

const START_PLAYING = `(async () => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  go("game");
  await pause(500);
  for (const type of ["keydown", "keyup"]) {
    _k.canvas.dispatchEvent(new KeyboardEvent(type, { key: " ", code: "Space" }));
    await pause(100);
  }
  // Pictures, not steps: a slow frame takes several steps.
  const gl = _k.gfx.ggl.gl, draw = gl.drawElements;
  let last;
  window.pictures = 0;
  gl.drawElements = function (...args) {
    if (last !== debug.numFrames()) pictures++;
    last = debug.numFrames();
    draw.apply(this, args);
  };
})()`;

/** Pictures a second, and milliseconds of all the browser's processes for each. */
async function sample(rig: Rig, game: Page | Frame, settling: number) {
  const browser = await rig.browser.newBrowserCDPSession();
  async function read() {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const work = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
    return { work, pictures: await game.evaluate<number>("pictures"), at: performance.now() };
  }
  await game.evaluate(START_PLAYING);
  await rest(settling);
  const samples = [await read()];
  for (let count = 0; count < 5; count++) samples.push(await rest(1500).then(read));
  await browser.detach();
  const per = (what: "work" | "at") =>
    median(
      samples
        .slice(1)
        .map((now, at) => (now[what] - samples[at][what]) / (now.pictures - samples[at].pictures)),
    );
  return { rate: 1000 / per("at"), work: per("work") };
}

async function sampleBare(rig: Rig, game: string) {
  const page = await rig.openBare(game);
  await valueOf(page, "window.shownAt");
  return sample(rig, page, 2000).finally(() => close(page));
}

async function sampleOurs(rig: Rig, game: string) {
  const page = await rig.open(`?game=${game}`);
  await toolsReady(page);
  return sample(rig, await visibleFrame(page), 6000).finally(() => close(page));
}

const typical = (samples: { rate: number; work: number }[]) => ({
  rate: median(samples.map(({ rate }) => rate)),
  work: median(samples.map(({ work }) => work)),
});

export async function frameRate(rig: Rig) {
  const rows: Row[] = [];
  for (const game of GAMES) {
    // In turns: one visit differs from the next by more than the target allows.
    const visits = [];
    for (let round = 0; round < ROUNDS; round++)
      visits.push({ bare: await sampleBare(rig, game), ours: await sampleOurs(rig, game) });
    const bare = typical(visits.map((visit) => visit.bare));
    const ours = typical(visits.map((visit) => visit.ours));
    const figure = (what: "rate" | "work", unit: string) =>
      `${(ours[what] / bare[what]).toFixed(2)}× (${ours[what].toFixed(1)} against ${bare[what].toFixed(1)} ${unit})`;
    rows.push(
      {
        measure: `Frame rate, ${game}`,
        figure: figure("rate", "frames/s"),
        target: "≥ 0.95×",
        met: ours.rate >= 0.95 * bare.rate,
      },
      {
        measure: `Processor time for a frame, ${game}`,
        figure: figure("work", "ms"),
        target: "≤ 1.1×",
        met: ours.work <= 1.1 * bare.work,
      },
    );
  }
  return rows;
}
