import { expect, test } from "vitest";
import { play } from "../../templates/tower-defense/bot.ts";
import targeting from "../../templates/tower-defense/exercises/targeting/exercise.ts";
import template from "../../templates/tower-defense/template.ts";
import { allFeaturesPath } from "./support/content.ts";
import { patched, playBot, solution, starter, withGame } from "./support/harness.ts";

const GAME = "tower-defense";
const STARTER = starter(GAME);
const SEEDS = [1, 2, 3];

async function livesLost(source: string) {
  const lost = [];
  for (const seed of SEEDS) {
    const { outcome, metrics } = await playBot(source, GAME, seed);
    expect(outcome).toBe("finished");
    lost.push(metrics["lives-lost"]!);
  }
  return lost;
}

const total = (values: number[]) => values.reduce((sum, value) => sum + value);

test("a game of one wave is won with no life lost, which is what the targeting exercise asks for", async () => {
  const oneWave = solution(GAME, "targeting", 0).replace("WAVES = 8", "WAVES = 1");
  const { metrics } = await playBot(oneWave, GAME, 1);
  expect(metrics).toMatchObject({ [targeting.lab.metric]: 0, "wave-reached": 1, won: 1 });
});

test("lives lost differ between seeds, and tell the targeting rules apart", async () => {
  const furthest = await livesLost(STARTER);
  expect(new Set(furthest).size).toBeGreaterThan(1);
  expect(Math.max(...furthest)).toBeLessThan(10);
  for (const step of [0, 1]) {
    expect(total(await livesLost(solution(GAME, "targeting", step)))).toBeGreaterThan(
      total(furthest),
    );
  }
});

test("a seed gives the same figures twice, one for each declared metric", async () => {
  const first = await playBot(STARTER, GAME, 7);
  expect(await playBot(STARTER, GAME, 7)).toEqual(first);
  const declared = template.lab.metrics.map(({ id }) => id);
  expect(Object.keys(first.metrics).sort()).toEqual(declared.sort());
});

test("with every feature added, it buys the new tower and reports what the end screen does", () =>
  withGame(patched(GAME, allFeaturesPath(GAME)), async (game) => {
    await game.go("game");
    const built = new Set();
    game.k.onAdd((object) => object.is("tower") && built.add(object.kind.name));
    const metrics = await play(game);
    expect([...built]).toEqual(["Archer", "Cannon", "Frost"]);
    expect(game.sceneArgs).toEqual([
      {
        won: metrics.won === 1,
        wave: metrics["wave-reached"],
        lives: 10 - metrics["lives-lost"]!,
        score: metrics.score,
      },
    ]);
  }));

test("it takes over in the middle of a wave, and on the end screen", () =>
  withGame(STARTER.replace("WAVES = 8", "WAVES = 1"), async (game) => {
    await game.go("game");
    await game.press("2");
    await game.wait(6);
    expect(await play(game)).toMatchObject({ won: 1, "wave-reached": 1 });
    expect(game.scene).toBe("end");
    const ended = game.time;
    expect(await play(game)).toMatchObject({ won: 1, score: 24 });
    expect(game.time).toBeGreaterThan(ended + 5);
  }));

test.each([
  ["export let state", "let state", "state"],
  ["else clickField(mousePos());", "", "cannot build"],
  ['onButtonPress("start", () => go("game"));', "", "did not start"],
  ["return field.contains(spot) &&", "return false &&", "no free tile"],
])("without `%s` it says that it cannot play", async (from, to, reason) => {
  const result = await playBot(STARTER.replace(from, to), GAME, 1);
  expect(result.outcome).toBe("stuck");
  expect(result.reason?.en).toContain(reason);
});
