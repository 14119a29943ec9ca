import { describe, expect, test } from "vitest";
import type { Game } from "../../templates/play.ts";
import { starter, withGame } from "./support/harness.ts";

const STARTER = starter("tower-defense");
const WAVE_BUTTON = { x: 585, y: 20 };
const CANNON_BUTTON = { x: 375, y: 20 };

const tile = (column: number, row: number) => ({ x: column * 32 + 16, y: row * 32 + 56 });
const state = (game: Game) => game.exported<any>("state");
const texts = async (game: Game) => (await game.look()).texts.map(({ text }) => text);

function inGame(play: (game: Game) => Promise<void>, source = STARTER) {
  return withGame(source, async (game) => {
    await game.go("game");
    await play(game);
  });
}

/** The first wave's enemies, standing still at these points with this much health. */
async function standEnemies(game: Game, health: number, points: { x: number; y: number }[]) {
  await game.press("space");
  await game.until(() => game.all("enemy").length === points.length, 10);
  state(game).toSpawn = 0;
  return game.all("enemy").map((enemy, index) => {
    const pos = game.k.vec2(points[index]!.x, points[index]!.y);
    return Object.assign(enemy, { speed: 0, health, pos });
  });
}

async function secondsUntil(game: Game, condition: () => boolean) {
  const from = game.time;
  expect(await game.until(condition, 60)).toBe(true);
  return game.time - from;
}

describe("the screens", () => {
  test.each(["space", "enter", "tap"])("%s leaves the title, but not at once", (input) =>
    withGame(STARTER, async (game) => {
      const leave = () => (input === "tap" ? game.click(tile(6, 5)) : game.press(input));
      await leave();
      expect(game.scene).toBe("title");
      await game.wait(0.45);
      await leave();
      expect(game.scene).toBe("game");
      expect(state(game)).toMatchObject({ coins: 100, lives: 10, wave: 0 });
    }),
  );

  test.each([
    ["en", ["100", "10", "Wave 0/8", "Archer", "40", "Cannon", "70", "Send them!"]],
    ["es", ["100", "10", "Oleada 0/8", "Arquero", "40", "Cañón", "70", "¡Que vengan!"]],
  ] as const)("the bar in %s", (language, labels) =>
    withGame(
      STARTER,
      async (game) => {
        await game.go("game");
        expect(await texts(game)).toEqual(expect.arrayContaining([...labels]));
      },
      { language },
    ),
  );

  test("the game is lost at no lives, and a restart resets everything", () =>
    inGame(async (game) => {
      const fresh = { ...state(game), timer: expect.any(Number) };
      await game.click(CANNON_BUTTON);
      await game.click(tile(19, 0));
      await secondsUntil(game, () => state(game).wave === 2);
      expect(state(game).lives).toBe(4);
      await secondsUntil(game, () => game.scene === "end");
      expect(game.sceneArgs).toEqual([{ won: false, wave: 2, lives: 0, score: 0 }]);
      expect(await texts(game)).toContain("Game over");

      await game.click(tile(6, 5));
      expect(game.scene).toBe("end");
      await game.wait(0.45);
      await game.click(tile(6, 5));
      expect(game.scene).toBe("game");
      expect(state(game)).toEqual(fresh);
      expect([...game.all("tower"), ...game.all("enemy")]).toEqual([]);
    }));
});

describe("building", () => {
  test("takes a free tile and enough coins", () =>
    inGame(async (game) => {
      await game.click({ x: tile(5, 5).x + 11, y: tile(5, 5).y - 9 });
      expect(game.one("tower").pos).toMatchObject(tile(5, 5));
      for (const refused of [tile(5, 5), tile(4, 5), tile(9, 1), { x: 150, y: 20 }]) {
        await game.click(refused);
      }
      await game.press("2");
      await game.click(tile(6, 5));
      expect(game.all("tower")).toHaveLength(1);
      expect(state(game).coins).toBe(60);
      await game.press("1");
      await game.click(tile(6, 5));
      expect(state(game).coins).toBe(20);
    }));

  test("the path takes exactly the tiles between its corners", () =>
    inGame(async (game) => {
      const isFree = game.exported<any>("isFree");
      const rows = Array.from({ length: 10 }, (_, row) =>
        Array.from({ length: 20 }, (_, column) => {
          const { x, y } = tile(column, row);
          return isFree(game.k.vec2(x, y)) ? "." : "#";
        }).join(""),
      );
      expect(rows).toEqual([
        "....................",
        ".........######.....",
        "#####....#....#.....",
        "....#....#....#.....",
        "....#....#....#.....",
        "....#....#....#.....",
        "....#....#....#.....",
        "....######....#.....",
        "..............######",
        "....................",
      ]);
    }));

  test("the range under the cursor is green where a click builds, and red elsewhere", () =>
    inGame(async (game) => {
      const tint = async (at: { x: number; y: number }) => {
        game.point(at);
        await game.step();
        const [red, green] = (await game.look()).colorAt({ x: at.x + 90, y: at.y });
        return green > red ? "green" : "red";
      };
      expect(await tint(tile(15, 4))).toBe("green");
      expect(await tint(tile(14, 4))).toBe("red");
      state(game).coins = 39;
      expect(await tint(tile(15, 4))).toBe("red");
    }));

  test("a corner at column 4.5 is walked, and blocks the tiles on both its sides", () =>
    inGame(
      async (game) => {
        await game.click(tile(4, 6));
        await game.click(tile(5, 6));
        expect(game.all("tower")).toEqual([]);
        await secondsUntil(game, () => state(game).lives === 9);
      },
      STARTER.replace("vec2(4, 7)", "vec2(4.5, 7)"),
    ));
});

describe("shooting", () => {
  test("an archer hits the furthest walker in range for 1, every 0.45 s, at 340 px/s", () =>
    inGame(async (game) => {
      const { x, y } = tile(11, 4);
      const points = [91, 85, 30].map((away) => ({ x: x + away, y }));
      const enemies = await standEnemies(game, 50, points);
      await game.click({ x, y });
      const bullet = game.one("bullet");
      const from = bullet.pos.x;
      await game.step(6);
      expect(bullet.pos.x - from).toBeCloseTo(34);
      await secondsUntil(game, () => enemies[1]!.health === 49);
      const tenShots = await secondsUntil(game, () => enemies[1]!.health === 39);
      expect(tenShots / 10).toBeCloseTo(0.45, 1);
      expect(enemies.map(({ health }) => health)).toEqual([50, 39, 50]);
    }));

  test("a cannon hits everyone within 40 px for 3, every 1.3 s, and each kill pays once", () =>
    inGame(async (game) => {
      const { x, y } = tile(11, 4);
      const points = [69, 69 + 39, 69 + 41].map((away) => ({ x: x + away, y }));
      const enemies = await standEnemies(game, 6, points);
      await game.click(CANNON_BUTTON);
      await game.click({ x, y });
      await secondsUntil(game, () => enemies[0]!.health < 6);
      expect(enemies.map(({ health }) => health)).toEqual([3, 3, 6]);
      expect(await secondsUntil(game, () => !enemies[0]!.exists())).toBeCloseTo(1.3, 1);
      await game.wait(2);
      expect(state(game)).toMatchObject({ coins: 100 - 70 + 2 * 4, score: 8 });
    }));
});

describe("waves", () => {
  test("come by themselves after 4 s, and 6 s after the last enemy has gone", () =>
    inGame(async (game) => {
      expect(await secondsUntil(game, () => state(game).wave === 1)).toBeCloseTo(4, 1);
      await game.press("space");
      expect(state(game).wave).toBe(1);
      await secondsUntil(game, () => state(game).lives === 9);
      expect(game.k._k.game.cam.shake).toBeGreaterThan(0);
      await secondsUntil(game, () => game.all("enemy").length === 0);
      expect(await secondsUntil(game, () => state(game).wave === 2)).toBeCloseTo(6, 1);
    }));

  test("grow by the rules, are called by the button, and the eighth wins the game", () =>
    inGame(async (game) => {
      let seen: { time: number; health: number; speed: number }[] = [];
      game.k.onAdd((enemy) => {
        if (!enemy.is("enemy")) return;
        seen.push({ time: game.time, health: enemy.health, speed: enemy.speed });
        enemy.health = 0;
      });
      for (let wave = 1; wave <= 8; wave++) {
        seen = [];
        const coins = state(game).coins;
        await game.click(WAVE_BUTTON);
        expect(state(game).wave).toBe(wave);
        await secondsUntil(game, () => state(game).resting || game.scene === "end");
        expect(seen).toHaveLength(4 + 2 * wave);
        expect(seen[0]).toMatchObject({ health: 2 + 2 * wave, speed: 42 + 5 * wave });
        expect(seen[2]!.time - seen[1]!.time).toBeCloseTo(Math.max(0.35, 1 - 0.08 * wave), 1);
        expect(state(game).coins - coins).toBe(seen.length * (3 + wave));
      }
      expect(game.sceneArgs).toEqual([{ won: true, wave: 8, lives: 10, score: 864 }]);
      expect(await texts(game)).toContain("You won!");
    }));
});
