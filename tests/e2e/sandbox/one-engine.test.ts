import { readFileSync } from "node:fs";
import fc from "fast-check";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Program } from "../../../src/protocol/build.ts";
import { games } from "../../content/support/content.ts";
import { programFor, starter } from "../../content/support/harness.ts";
import { expectSameEverywhere } from "../support/parity.ts";
import { useSimulatorPage } from "../support/simulator-page.ts";

const open = useSimulatorPage();

/** `note` folds a value into a variable, so a difference at any step shows at all later ones. */
const program = (body: string) => `kaplay({ width: 320, height: 180 });
let sum = 0;
function note(value: number) { sum = (sum * 31 + value) % 1e9; }
const SPEED = 90;
const hero = add([rect(9, 9), pos(160, 20), area(), "hero"]);
onKeyDown("left", () => hero.move(-SPEED, 0));
onKeyDown("right", () => hero.move(SPEED, 0));
onUpdate(() => note(mousePos().x + dt() + time()));
${body}`;

const PROGRAMS: Record<string, string> = {
  "timers, await and the clock":
    program(`setInterval(() => note(Date.now() + performance.now()), 70);
    requestAnimationFrame(function again(now) { note(now); requestAnimationFrame(again); });
    onMousePress(async () => { await wait(0.1); note(1); await new Promise((done) => setTimeout(done, 30)); note(2); });
    loop(0.2, async () => { await tween(0, 9, 0.1, note, easings.easeOutElastic); note(3); });`),
  "chance and maths":
    program(`onUpdate(() => note(Math.random() + rand() + Math.sin(sum) + Math.pow(sum, 0.3)));
    onKeyPress(() => { shake(5); note(toScreen(hero.pos).x + crypto.randomUUID().charCodeAt(0)); });
    const label = add([text("Añó " + randi(1000)), pos()]);
    onUpdate(() => { label.text = "W" + randi(1000); note(label.width); setData("best", sum); note(getData("best")!); });`),
  physics: program(`setGravity(900);
    hero.use(body());
    add([rect(900, 9), pos(-200, 170), area(), body({ isStatic: true })]);
    onKeyPress("space", () => (hero as any).jump(300));
    loop(0.3, () => add([circle(5), pos(rand(140, 180), 0), area(), body(), opacity(), lifespan(2)]));
    onCollide("hero", "*", () => note(1));`),
  "audio and pictures": program(`loadSprite("dot", "dot.png");
    add([sprite("dot"), pos(), { update() { note((this as any).width); } }]);
    onKeyPress(() => { const sound = burp({ speed: 3 }); sound.onEnd(() => note(7)); wait(0.05, () => note(sound.time())); });`),
  "logic in onDraw":
    program(`onDraw(() => { hero.pos.y += rand(-1, 1); drawCircle({ pos: hero.pos, radius: 3 }); note(1); });
    for (const depth of [3, 1, 2]) add([z(depth), pos(), { draw() { note(depth); }, update() { note(-depth); } }]);`),
};
for (const name of games()) PROGRAMS[name] = starter(name);

/** A frame takes a fingerprint of every sixth step. This brings the steps between into it. */
const EVERY_STEP = `
let everyStep = 0;
add([stay(), { update() {
  for (const { pos } of get("*", { recursive: true })) everyStep = (everyStep * 31 + (pos ? pos.x + 3 * pos.y : 1)) % 1e9;
} }]);
`;

const key = fc.constantFrom("ArrowLeft", "ArrowRight", "ArrowUp", " ", "Enter", "1");
const share = fc.integer({ min: 5, max: 95 }).map((percent) => percent / 100);
const move = fc.record({
  does: fc.constantFrom("keydown", "keydown", "keyup", "click", "drag", "drag", "pause", "rewind"),
  ...{ key, x: share, y: share },
  steps: fc.integer({ min: 1, max: 25 }),
});
type Move = typeof move extends fc.Arbitrary<infer Value> ? Value : never;

async function play(page: Page, program: Program, moves: Move[]) {
  let game = await page.evaluateHandle((program) => sim.host(program), program);
  const stepsPass = async (steps: number) => {
    const until = await game.evaluate(
      ({ tape, move }, steps) => (move("playing"), tape.step + steps),
      steps,
    );
    await page.waitForFunction(
      ([{ tape, troubles }, until]) => tape.step >= until || troubles.length,
      [game, until],
    );
  };
  const frame = page.getByTestId("game-frame");
  await frame.press("Enter");
  await stepsPass(1);
  const box = (await frame.boundingBox())!;
  const at = (x: number, y: number) => [box.x + box.width * x, box.y + box.height * y] as const;
  // Random moves alone may leave the blank game's player still, and miss match three's board.
  await page.keyboard.down("ArrowRight");
  for (const along of [0, 1, 2, 3, 4, 5]) {
    await page.mouse.click(...at(0.55 + 0.05 * along, 0.15 + 0.12 * along));
    await stepsPass(6);
  }
  await page.keyboard.up("ArrowRight");
  for (const { does, key, x, y, steps } of moves) {
    await frame.focus();
    await stepsPass(steps);
    if (does === "keydown") await page.keyboard.down(key);
    if (does === "keyup") await page.keyboard.up(key);
    if (does === "click") await page.mouse.click(...at(x, y));
    if (does === "drag") {
      await page.mouse.move(...at(0.9 * x, y));
      await page.mouse.down();
      await stepsPass(1);
      await page.mouse.move(...at(0.9 * x + 0.07, y));
      await stepsPass(1);
      await page.mouse.up();
    }
    if (does === "pause")
      await game.evaluate(({ move, send }) => (move("paused"), send({ type: "step" })));
    if (does === "rewind") {
      const { recording, step, fingerprints } = await game.evaluate(({ tape }) => tape);
      game = await page.evaluateHandle(
        (job) => sim.host(...job),
        [program, recording, Math.max(1, step - steps)],
      );
      const again = await game.evaluate(({ tape }) => tape.fingerprints);
      expect(again).toEqual(fingerprints.slice(0, again.length));
    }
  }
  await stepsPass(30);
  const { tape, troubles } = await game.evaluate(({ tape, troubles }) => ({ tape, troubles }));
  expect(troubles).toEqual([]);
  return tape;
}

test.each(Object.keys(PROGRAMS))("frame, worker and Node play the same game: %s", async (name) => {
  const page = await open();
  const dot = [...readFileSync(new URL("../../fixtures/pixels-3x2.png", import.meta.url))];
  const built = await programFor(PROGRAMS[name] + EVERY_STEP, {
    assets: { "dot.png": Uint8Array.from(dot) },
  });
  const seed = Object.keys(PROGRAMS).indexOf(name) + 1;
  const [moves] = fc.sample(fc.array(move, { minLength: 14, maxLength: 14 }), { seed, numRuns: 1 });
  await expectSameEverywhere(page, built, await play(page, built, moves!));
});
