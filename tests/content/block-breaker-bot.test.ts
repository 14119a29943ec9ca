import { expect, test } from "vitest";
import { play } from "../../templates/block-breaker/bot.ts";
import template from "../../templates/block-breaker/template.ts";
import { allFeaturesPath } from "./support/content.ts";
import { patched, playBot, solution, starter, withGame } from "./support/harness.ts";

const GAME = "block-breaker";
const STARTER = starter(GAME);

async function metricsOf(source: string, seed: number) {
  const played = await playBot(source, GAME, seed);
  expect(played.outcome, JSON.stringify(played)).toBe("finished");
  return played.metrics;
}

test("the same seed gives the same figures, and another seed others", async () => {
  const first = await metricsOf(STARTER, 1);
  expect(await metricsOf(STARTER, 1)).toEqual(first);
  expect(await metricsOf(STARTER, 2)).not.toEqual(first);
});

test("a won game has every metric, and counts every brick", async () => {
  const metrics = await metricsOf(STARTER.replace("LIVES = 3", "LIVES = 50"), 1);
  expect(Object.keys(metrics).sort()).toEqual(template.lab.metrics.map(({ id }) => id).sort());
  expect(metrics).toMatchObject({ won: 1, score: 880 });
  expect((metrics["bricks-per-minute"]! * metrics["time-to-clear"]!) / 60).toBeCloseTo(64);
});

test("a lost game has no time to clear", async () => {
  const metrics = await metricsOf(STARTER.replace("PADDLE_W = 80", "PADDLE_W = 4"), 1);
  expect(metrics).toMatchObject({ won: 0, "lives-lost": 3 });
  expect(metrics).not.toHaveProperty("time-to-clear");
});

test("its bounces spread with MAX_ANGLE", async () => {
  const narrow = await metricsOf(solution(GAME, "max-angle", 0), 1);
  const wide = await metricsOf(solution(GAME, "max-angle", 1), 1);
  expect(narrow["angle-spread"]).toBeLessThan(20);
  expect(wide["angle-spread"]).toBeGreaterThan(25);
});

test("it wins a game with steel and capsules, given lives enough", async () => {
  const source = patched(GAME, allFeaturesPath(GAME)).replace("LIVES = 3", "LIVES = 50");
  expect(await metricsOf(source, 1)).toMatchObject({ won: 1 });
});

test("it takes over in the middle of a rally", () =>
  withGame(STARTER, async (game) => {
    await game.go("game", 1, 1000, 1);
    await game.press("space");
    await game.wait(0.3);
    const metrics = await play(game);
    expect(game.scene).toBe("end");
    expect(metrics.score).toBeGreaterThan(1030);
  }));

test.each([
  ["the ball has no tag", '"ball",', "", 'tag "ball"'],
  ["the score is not exported", "export let score", "let score", '"score"'],
  ["the ball cannot be launched", "ball.stuck = false;", "", "cannot launch"],
  ["the paddle ignores the pointer", "paddle.pos.x = mousePos().x", "mousePos()", "pointer"],
])("it says so when %s", async (_, before, after, reason) => {
  const played = await playBot(STARTER.replace(before, after), GAME, 1);
  expect(played).toMatchObject({
    outcome: "stuck",
    reason: { en: expect.stringContaining(reason) },
  });
});
