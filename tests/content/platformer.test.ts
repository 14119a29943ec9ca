import { describe, expect, test } from "vitest";
import type { Game } from "../../templates/play.ts";
import template from "../../templates/platformer/template.ts";
import { allFeaturesPath } from "./support/content.ts";
import { patched, playBot, solution, starter, withGame } from "./support/harness.ts";

const GAME = "platformer";
const STARTER = starter(GAME);

const withLevel = (rows: string[], source = STARTER) =>
  source.replace(/LEVEL = \[[^\]]+\]/, () => `LEVEL = ${JSON.stringify(rows)}`);
const tuned = (name: string, value: number, source = STARTER) =>
  source.replace(new RegExp(`const ${name} = \\d+`), `const ${name} = ${value}`);
const texts = async (game: Game) => (await game.look()).texts.map(({ text }) => text);

function inGame(source: string, play: (game: Game) => Promise<void>) {
  return withGame(source, async (game) => {
    await game.go("game");
    await game.wait(0.2);
    await play(game);
  });
}

test("the starter has at most 300 lines", () => {
  expect(STARTER.trimEnd().split("\n").length).toBeLessThanOrEqual(300);
});

describe("the rules", () => {
  test.each([
    ["en", "space", "Platformer", ["Coins: 0", "Lives: 3"]],
    ["es", "tap", "Plataformas", ["Monedas: 0", "Vidas: 3"]],
  ] as const)("in %s, %s leaves the title, but not at once", (language, input, title, bar) =>
    withGame(
      STARTER,
      async (game) => {
        const leave = () => (input === "tap" ? game.click({ x: 300, y: 200 }) : game.press(input));
        await leave();
        expect(await texts(game)).toContain(title);
        await game.wait(0.45);
        await leave();
        expect(await texts(game)).toEqual(bar);
      },
      { language },
    ),
  );

  test("a coin counts once, and the flag wins", () =>
    inGame(withLevel(["@.$.$.F", "======="]), async (game) => {
      game.hold("right");
      await game.until(() => game.scene === "end", 3);
      expect(await texts(game)).toEqual(expect.arrayContaining(["You made it!", "Coins: 2"]));
    }));

  test.each([
    ["two spikes", ["@.^^..", "======"]],
    ["a gap", ["@.........", "==........"]],
  ])("%s cost one life each time, until the game is over", (_name, rows) =>
    inGame(withLevel(rows), async (game) => {
      const seen = new Set();
      await game.until(() => {
        game.hold("right");
        seen.add(game.exports.lives);
        return game.scene === "end";
      }, 10);
      expect([...seen]).toEqual([3, 2, 1, 0]);
      expect(await texts(game)).toContain("Game over");
    }),
  );

  test("a wall of several rows neither stops a jump nor gives a foothold", () =>
    inGame(withLevel(["..=", "..=", "..=", "..=", "@.=", "==="]), async (game) => {
      const player = game.one("player");
      game.hold("right");
      await game.wait(0.5);
      await game.press("up");
      let top = Infinity;
      await game.until(() => ((top = Math.min(top, player.pos.y)), player.isGrounded()), 2);
      expect(160 - top).toBeGreaterThan(95);
      expect(player.pos.y).toBeCloseTo(160, -1);
      expect(player.pos.x).toBeLessThan(64);
    }));
});

const ROOM = [".".repeat(40), "...@".padEnd(40, "."), "=".repeat(40)];

test.each(
  ["GRAVITY", "JUMP_FORCE", "RUN_SPEED"].flatMap((name) =>
    [-5000, 0, 1e6].map((value) => [name, value] as const),
  ),
)("with %s at %d the player stays in view and alive", (name, value) =>
  inGame(withLevel(ROOM, tuned(name, value)), async (game) => {
    for (const key of ["right", "left"]) {
      game.hold(key);
      await game.press("space");
      await game.wait(1.5);
      game.release(key);
      const { x, y } = game.k.toScreen(game.one("player").pos);
      expect(x > 0 && x < 640 && y > 0 && y < 360, `at ${x}, ${y}`).toBe(true);
    }
    expect(game.exports.lives).toBe(3);
  }),
);

describe("the bot", () => {
  test("a seed gives the same figures twice, one for each metric, and seeds differ", async () => {
    const first = await playBot(STARTER, GAME, 1);
    expect(Object.keys(first.metrics).sort()).toEqual(
      template.lab.metrics.map(({ id }) => id).sort(),
    );
    expect(first.metrics.score).toBeGreaterThan(4);
    expect(await playBot(STARTER, GAME, 1)).toEqual(first);
    expect((await playBot(STARTER, GAME, 2)).metrics).not.toEqual(first.metrics);
  });

  const TOWER = [
    "F.......",
    "==......",
    "........",
    "....===.",
    "........",
    "===.....",
    ".......@",
    "========",
  ];
  const HIGH_WALL = [".......F", ".....===", ".....===", ".....===", "@....===", "========"];

  test.each([
    ["a snappy jump", () => solution(GAME, "jump-feel", 1)],
    ["a floaty jump", () => solution(GAME, "jump-feel", 2)],
    ["a fast run", () => tuned("RUN_SPEED", 320)],
    ["every feature", () => patched(GAME, allFeaturesPath(GAME))],
    ["a level that goes up and to the left", () => withLevel(TOWER)],
    [
      "a wall that needs a double jump",
      () => withLevel(HIGH_WALL, solution(GAME, "double-jump", 1)),
    ],
  ])("wins with %s", async (_name, source) => {
    expect((await playBot(source(), GAME, 1)).metrics.won).toBe(1);
  });

  test.each([
    ["a wall that is too high", withLevel(HIGH_WALL), 0],
    ["a gap that is too wide", withLevel(["@...........F", "==.........=="]), 3],
    ["no speed", withLevel(ROOM, tuned("RUN_SPEED", 0)), 0],
  ])("loses or gives up with %s", async (_name, source, lost) => {
    const { outcome, metrics } = await playBot(source, GAME, 1);
    expect(outcome).toBe("finished");
    expect(metrics).toEqual({ "lives-lost": lost, won: 0, score: 0 });
  });

  test("says what it misses", async () => {
    const result = await playBot(STARTER.replace("export const LEVEL", "const LEVEL"), GAME, 1);
    expect(result.outcome).toBe("stuck");
    expect(result.reason?.en).toContain("LEVEL");
  });
});
