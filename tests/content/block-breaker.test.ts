import { describe, expect, test } from "vitest";
import {
  angleOf,
  enterPlay,
  theBall,
  theBricks,
  thePaddle,
} from "../../templates/block-breaker/pieces.ts";
import { Court, DOWN, UP } from "../../templates/block-breaker/court.ts";
import type { Game, Point } from "../../templates/play.ts";
import { solution, starter, withGame, withStart } from "./support/harness.ts";

const STARTER = starter("block-breaker");

function playing(play: (game: Game) => Promise<void>, source = STARTER) {
  return withGame(source, async (game) => {
    await enterPlay(game);
    await play(game);
  });
}

const onCourt = (play: (court: Court, game: Game) => Promise<void>, level = 0) =>
  withStart(STARTER, async (start) => {
    const court = await Court.open(start, level);
    await play(court, court.game);
  });

function throwBall(game: Game, from: Point, velocity: Point) {
  const [pos, vel] = [from, velocity].map(({ x, y }) => game.k.vec2(x, y));
  return Object.assign(theBall(game), { stuck: false, pos, vel });
}

async function miss(game: Game) {
  throwBall(game, { x: 10, y: 364 }, DOWN);
  await game.step();
}

const textsOf = async (game: Game) => (await game.look()).texts.map(({ text }) => text);

describe("screens", () => {
  test.each([
    ["Space", (game: Game) => game.press("space")],
    ["Enter", (game: Game) => game.press("enter")],
    ["a tap", (game: Game) => game.click({ x: 320, y: 200 })],
  ])("%s leaves the title and the end, but not in their first 0.4 s", (_, leave) =>
    withGame(STARTER, async (game) => {
      for (const scene of ["title", "end"]) {
        await game.go(scene, false, 120);
        await game.wait(0.3);
        await leave(game);
        expect(game.scene).toBe(scene);
        await game.wait(0.15);
        await leave(game);
        expect(game.scene).toBe("game");
        expect(theBall(game).stuck).toBe(true);
      }
    }),
  );

  test.each(["es", "en"] as const)("every text fits the screen in %s", (language) =>
    withGame(
      STARTER,
      async (game) => {
        expect(game.scene).toBe("title");
        const scenes = [["title"], ["game", 1, 12340, 3], ["end", true, 90], ["end", false, 90]];
        for (const [scene, ...args] of scenes) {
          await game.go(String(scene), ...args);
          const { texts } = await game.look();
          expect(texts.length).toBeGreaterThan(3);
          expect(texts.filter(({ box }) => box.x < 0 || box.x + box.width > 640)).toEqual([]);
        }
      },
      { language },
    ),
  );

  test("the title quotes the real MAX_ANGLE", () =>
    withGame(solution("block-breaker", "max-angle", 0), async (game) => {
      expect((await textsOf(game)).join()).toContain("20°");
    }));
});

describe("paddle", () => {
  test("follows the pointer and the keys at once, and stays on screen", () =>
    playing(async (game) => {
      const paddle = thePaddle(game);
      expect([paddle.width, paddle.pos.y, paddle.anchor]).toEqual([80, 330, "center"]);
      for (const [pointer, x] of [
        [5, 40],
        [635, 600],
        [300, 300],
      ] as const) {
        game.point({ x: pointer, y: 100 });
        await game.step();
        expect(paddle.pos.x).toBeCloseTo(x);
      }
      for (const [key, moved] of Object.entries({ left: -70, a: -70, right: 70, d: 70 })) {
        const before = paddle.pos.x;
        game.hold(key);
        await game.step(10);
        game.release(key);
        await game.step(10);
        expect(paddle.pos.x - before, key).toBeCloseTo(moved);
      }
    }));
});

describe("ball", () => {
  test.each(["space", "up", "enter"])("rides the paddle until %s sends it nearly up", (key) =>
    playing(async (game) => {
      const ball = theBall(game);
      game.point({ x: 150, y: 100 });
      await game.wait(1);
      expect(ball.pos.dist(game.k.vec2(150, 318))).toBeCloseTo(0);
      await game.press(key);
      expect(ball.stuck).toBe(false);
      expect(ball.vel.len()).toBeCloseTo(300);
      expect(Math.abs(angleOf(ball.vel))).toBeLessThanOrEqual(10);
    }),
  );

  test("leaves the paddle at the point of impact times MAX_ANGLE", () =>
    onCourt(async (court) => {
      for (const offset of [-40, -20, 0, 10, 40]) {
        expect(await court.dropOnPaddle(offset)).toBeCloseTo((offset / 40) * 60);
      }
      expect(await court.dropOnPaddle(45)).toBeCloseTo(60);
      expect(await court.dropOnPaddle(47)).toBeNull();
    }));

  test("passes through the paddle when it is rising", () =>
    playing(async (game) => {
      const ball = throwBall(game, { x: 350, y: 345 }, UP);
      await game.step(8);
      expect([ball.vel.x, ball.vel.y]).toEqual([0, -300]);
    }));

  test("is reflected by the walls and the ceiling", () =>
    playing(async (game) => {
      const shots = [
        { from: { x: 12, y: 200 }, vel: { x: -240, y: 60 }, after: [240, 60] },
        { from: { x: 628, y: 200 }, vel: { x: 240, y: 60 }, after: [-240, 60] },
        { from: { x: 60, y: 40 }, vel: { x: 60, y: -240 }, after: [60, 240] },
      ];
      for (const { from, vel, after } of shots) {
        const ball = throwBall(game, from, vel);
        await game.step(6);
        expect([ball.vel.x, ball.vel.y]).toEqual(after);
      }
    }));

  test("has a fan that is as wide as MAX_ANGLE", async () => {
    const litAtTheSide = (source: string) =>
      withGame(source, async (game) => {
        await enterPlay(game);
        const picture = await game.look();
        return picture.colorAt({ x: 400, y: 300 })[2] > picture.colorAt({ x: 600, y: 300 })[2];
      });
    expect(await litAtTheSide(STARTER)).toBe(true);
    expect(await litAtTheSide(solution("block-breaker", "max-angle", 0))).toBe(false);
  });
});

describe("bricks", () => {
  test("stand where the two drawings say, with a colour for each number of hits", () =>
    withGame(STARTER, async (game) => {
      const levels = game.exported<string[][]>("LEVELS");
      expect(levels).toHaveLength(2);
      for (const [index, rows] of levels.entries()) {
        await game.go("game", index, 0, 3);
        const drawn = Array.from({ length: 5 }, () => Array(12).fill("."));
        for (const { pos, hits } of theBricks(game)) {
          drawn[(pos.y - 72) / 16]![(pos.x - 56) / 48] = hits;
        }
        expect(drawn.map((row) => row.join(""))).toEqual(rows);
        const kinds = theBricks(game).map(({ hits, color }) => `${hits} ${color}`);
        expect(new Set(kinds).size).toBe(3);
        expect(new Set(theBricks(game).map(({ color }) => `${color}`)).size).toBe(3);
      }
    }));

  test("reverse the axis that hit them; a hit scores 10 and adds 4 px/s", () =>
    playing(async (game) => {
      const ball = throwBall(game, { x: 50, y: 152 }, { x: 180, y: -240 });
      await game.step(2);
      expect([Math.sign(ball.vel.x), Math.sign(ball.vel.y)]).toEqual([1, 1]);
      expect(ball.vel.len()).toBeCloseTo(304);
      expect(game.exports.score).toBe(10);

      const tough = theBricks(game)[0]!;
      throwBall(game, { x: tough.pos.x - 34, y: tough.pos.y - 4 }, { x: 240, y: -60 });
      await game.step(2);
      expect([Math.sign(ball.vel.x), Math.sign(ball.vel.y)]).toEqual([-1, -1]);
      expect(ball.vel.len()).toBeCloseTo(308);
      expect(tough.hits).toBe(1);
      expect(`${tough.color}`).toBe(`${theBricks(game).at(-1)!.color}`);
    }));

  test("speed the ball up to 480 px/s, until a miss costs a life and resets it", () =>
    onCourt(async (court, game) => {
      theBricks(game)[1]!.hits = 9; // the level alone has too few hits to pass the limit
      for (const brick of theBricks(game).slice(1)) await court.smash(brick);
      expect(game.exports.score).toBeGreaterThan(450);
      await court.dropOnPaddle(0);
      expect(theBall(game).vel.len()).toBeCloseTo(480);

      court.isFree = () => true;
      await miss(game);
      expect([game.exports.lives, theBall(game).stuck]).toEqual([2, true]);
      await game.press("space");
      expect(theBall(game).vel.len()).toBeCloseTo(300);
    }, 1));
});

describe("a whole game", () => {
  test("carries score and lives to the next level, and is won after the last", () =>
    onCourt(async (court, game) => {
      court.isFree = () => true;
      await miss(game);
      for (const brick of theBricks(game)) await court.smash(brick);
      expect([game.scene, ...game.sceneArgs]).toEqual(["game", 1, 420, 2]);
      await court.enterLevel();
      for (const brick of theBricks(game)) await court.smash(brick);
      expect(game.scene).toBe("end");
      expect(await textsOf(game)).toEqual(expect.arrayContaining(["You win!", "Score: 880"]));
    }));

  test("is lost at the third miss, and starts afresh", () =>
    playing(async (game) => {
      await game.go("game", 1, 500, 3);
      for (let misses = 0; misses < 3; misses++) await miss(game);
      expect(await textsOf(game)).toEqual(expect.arrayContaining(["Game over", "Score: 500"]));
      await enterPlay(game);
      expect(game.exports).toMatchObject({ level: 0, score: 0, lives: 3 });
    }));
});
