import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { exercisesOf, exists, games, templateOf } from "../../content/support/content.ts";
import {
  checkStep,
  playBot,
  programFor,
  solution,
  starter,
} from "../../content/support/harness.ts";
import { sample, sampleBot, sampleCheck } from "../../content/support/samples.ts";
import { MATH_CHECKSUMS, PORTABLE_CHECKSUMS } from "../../support/maths.ts";
import { expectSameEverywhere } from "../support/parity.ts";
import { useSimulatorPage } from "../support/simulator-page.ts";
import { gameFrame } from "../support/workbench.ts";

const open = useSimulatorPage();

async function checkOf(body: string, check: string) {
  const program = await programFor(sample(body));
  return { kind: "check", program, script: sampleCheck(check), step: 0 };
}

async function gameOf(bot: string, maxSeconds = 60) {
  const program = await programFor(sample(""));
  return { kind: "play", program, script: sampleBot(bot), seed: 1, maxSeconds };
}

const ENDLESS = ["for (;;) await game.step()", 1e9] as const;

function verdictsOf(page: Page, jobs: unknown[]) {
  return page.evaluate((jobs) => {
    const pool = sim.createPool(1);
    return Promise.all(jobs.map((job) => pool.run(job).then(sim.verdictOf)));
  }, jobs);
}

describe("the pool", () => {
  test("runs each program in a sandbox of its own, where promises settle, errors count and maths is portable", async () => {
    const verdicts = await verdictsOf(await open(), [
      await checkOf("(RegExp.prototype as any).mark = 1;", "return [origin, /a/.mark]"),
      await checkOf("", "return [origin, /a/.mark]"),
      await checkOf(
        `export let links = 0;
        onUpdate(async () => { for (let i = 0; i < 100; i++) { await null; links++; } });`,
        `for (let frame = 0; frame < 300; frame++) {
          const before = game.exports.links;
          await game.step();
          if (game.exports.links !== before + 100) fail("late at frame " + frame);
        }`,
      ),
      await checkOf(
        'onKeyPress("x", async () => { throw new Error("boom"); });',
        'game.hold("x"); await game.step()',
      ),
      await checkOf('onKeyPress("x", () => { for (;;) {} });', 'await game.press("x")'),
      await checkOf("", `return (${MATH_CHECKSUMS})(Math)`),
    ]);
    expect(verdicts).toMatchObject([
      { kind: "pass", message: { en: '["null",1]' } },
      { kind: "pass", message: { en: '["null",null]' } },
      { kind: "pass" },
      { kind: "error", fault: { kind: "error", message: "boom" } },
      { kind: "error", fault: { kind: "loop" } },
      { kind: "pass", message: { en: JSON.stringify(PORTABLE_CHECKSUMS) } },
    ]);
  });

  test("gives up on a game frozen outside any loop, which holds up no other", async () => {
    const page = await open();
    const jobs = [
      await checkOf('/^(a+)+$/.test("a".repeat(80) + "b");', ""),
      await checkOf("", ""),
    ];
    const arrivals = await page.evaluate(async (jobs) => {
      const limits = { tick: 50, stalled: 100, unstarted: Infinity, total: Infinity };
      const patient = sim.createPool(1, { ...limits, silent: Infinity });
      const frozen = new AbortController();
      patient.run(jobs[0], frozen.signal).catch(() => {});
      const other = await patient.run(jobs[1]);
      frozen.abort();
      const givenUp = await sim.createPool(1, { ...limits, silent: 200 }).run(jobs[0]);
      return [other, givenUp].map(sim.verdictOf);
    }, jobs);
    expect(arrivals).toMatchObject([
      { kind: "pass" },
      { kind: "error", message: { en: expect.stringContaining("froze") } },
    ]);
    // The one that may serve its program again, and each pool's warm one.
    await expect.poll(() => page.workers().length).toBe(3);
  });

  test("lets a check pass lab games, and an abort end them", async () => {
    const page = await open();
    const jobs = [await gameOf(...ENDLESS), await checkOf("", "")];
    const results = await page.evaluate(async ([game, check]) => {
      const pool = sim.createPool(1);
      const lab = new AbortController();
      const games = [1, 2, 3].map(() => pool.run(game, lab.signal).catch((why: unknown) => why));
      const verdict = sim.verdictOf(await pool.run(check));
      lab.abort("cancelled");
      return [verdict.kind, ...(await Promise.all(games))];
    }, jobs);
    expect(results).toEqual(["pass", "cancelled", "cancelled", "cancelled"]);
    await expect.poll(() => page.workers().length).toBe(2);
  });

  test("runs its jobs again when its frame is removed", async () => {
    const page = await open();
    const job = await gameOf("await game.wait(30); return { score: game.random() }");
    const [calm, disturbed, frames] = await page.evaluate(async (job) => {
      const pool = sim.createPool(1);
      const calm = await pool.run(job);
      const disturbed = pool.run(job);
      sim.removeAllFrames();
      return [calm.result, (await disturbed).result, document.querySelectorAll("iframe").length];
    }, job);
    expect(calm.outcome).toBe("finished");
    expect([disturbed, frames]).toEqual([calm, 1]);
  });
});

describe.each(games().filter((game) => exists(`templates/${game}/bot.ts`)))("%s", (template) => {
  test("Node, a worker and a replay agree on a game", async () => {
    const page = await open();
    const { maxSeconds } = (await templateOf(template)).lab!;
    const job = [await programFor(starter(template)), { template, seed: 3, maxSeconds }];
    const inNode = await playBot(starter(template), template, 3);
    expect(inNode.outcome).toBe("finished");
    expect(await page.evaluate((job) => sim.playGame(...job), job)).toEqual(inNode);

    const replay = await page.evaluateHandle((job) => sim.startReplay(document.body, ...job), job);
    await replay.evaluate((replay) => replay.shown);
    const frame = page.locator("iframe:not([hidden])");
    const first = await frame.screenshot();
    await replay.evaluate((replay) => replay.setSpeed(16));
    await frame.click();
    await page.keyboard.press("Space");
    expect(await replay.evaluate((replay) => replay.result)).toEqual(inNode);
    await expect.poll(async () => (await frame.screenshot()).equals(first)).toBe(false);
  });

  test("the autopilot gets from the title screen into play, and its play can be replayed", async () => {
    const page = await open();
    const flight = await page.evaluateHandle(
      async ([program, template]) => sim.fly(program, await sim.loadBot(template)),
      [await programFor(starter(template)), template],
    );
    const isInPlay = ({ tape }) =>
      tape.scenes[1]?.[1] === "game" && tape.step > tape.scenes[1][0] + 120;
    await page.waitForFunction(isInPlay, flight);
    const { tape, troubles } = await flight.evaluate(({ tape, troubles }) => ({ tape, troubles }));
    expect(troubles).toEqual([]);
    await expectSameEverywhere(page, await programFor(starter(template)), tape);
  });

  test("Node and a worker agree on a check", async () => {
    const exercise = exercisesOf(template)[0]!;
    const source = solution(template, exercise, 0);
    const job = [await programFor(source), { template, exercise, step: 0 }];
    const verdict = await (await open()).evaluate((job) => sim.checkStep(...job), job);
    expect(verdict.kind).toBe("pass");
    expect(verdict).toEqual(await checkStep(source, template, exercise, 0));
  });
});

test("the autopilot plays game after game, lets go when stopped, and says when it is stuck", async () => {
  const page = await open();
  const program = await programFor(
    sample(`export const clicks: number[][] = [];
      onMousePress(() => clicks.push([Math.round(mousePos().x), Math.round(mousePos().y)]));`),
  );
  const bot = sampleBot(`await game.click({ x: 30, y: 40 });
    if (game.exports.clicks.length === 1) return {};
    game.hold("left");
    await game.until(() => game.exports.clicks.length > 2, 1000);
    fail("no paddle");`);
  const flight = await page.evaluateHandle((job) => sim.fly(...job), [program, bot]);
  const frame = await gameFrame(page, `isKeyDown("left")`);
  expect(await frame.evaluate("gameExports.clicks")).toEqual([
    [30, 40],
    [30, 40],
  ]);
  await frame.evaluate("gameExports.clicks.push([])");
  await gameFrame(page, `!isKeyDown("left")`);
  expect(await flight.evaluate(({ troubles }) => troubles)).toEqual([
    { es: "no", en: "no paddle" },
  ]);
});

test("a replay draws the project's pictures, can start paused, and can be removed", async () => {
  const page = await open();
  const source = `${starter("block-breaker")}
    loadSprite("cover", "cover.png");
    add([sprite("cover", { width: 640, height: 360 }), z(1000), stay()]);`;
  const cover = readFileSync(new URL("../../fixtures/pixels-3x2.png", import.meta.url));
  const replay = await page.evaluateHandle(
    ({ program, bytes }) => {
      const assets = { "cover.png": Uint8Array.from(bytes) };
      const request = { template: "block-breaker", seed: 1, maxSeconds: 0.1 };
      const replay = sim.startReplay(document.body, { ...program, assets }, request);
      replay.setSpeed(0);
      return replay;
    },
    { program: await programFor(source), bytes: [...cover] },
  );
  await replay.evaluate((replay) => replay.shown);
  const middle = async () => {
    const picture = await page.locator("iframe").screenshot();
    return page.evaluate(async (base64) => {
      const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob();
      const context = new OffscreenCanvas(1, 1).getContext("2d")!;
      context.drawImage(await createImageBitmap(blob), -450, -270);
      return [...context.getImageData(0, 0, 1, 1).data];
    }, picture.toString("base64"));
  };
  await expect.poll(middle).toEqual([255, 0, 0, 255]);
  // Had it not been paused, its tenth of a second would be over, and it would have a result.
  const ending = await replay.evaluate((replay) => {
    replay.remove();
    return replay.result.catch((error: Error) => error.name);
  });
  expect([ending, await page.locator("iframe").count()]).toEqual(["AbortError", 0]);
});
