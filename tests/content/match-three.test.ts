import { describe, expect, test } from "vitest";
import {
  boardOf,
  centerOf,
  enterGame,
  gemAt,
  gemsOf,
  layoutOf,
  legalSwaps,
  type Swap,
} from "../../templates/match-three/board.ts";
import { play } from "../../templates/match-three/bot.ts";
import { across, down, moveFor, Table } from "../../templates/match-three/table.ts";
import type { Game } from "../../templates/play.ts";
import { allFeaturesPath } from "./support/content.ts";
import { checkStep, patched, playBot, starter, withGame, withStart } from "./support/harness.ts";

const GAME = "match-three";
const SOURCE = starter(GAME);

function edited(from: string, to: string, source = SOURCE) {
  expect(source).toContain(from);
  return source.replace(from, to);
}

const atTable = (run: (table: Table, game: Game) => Promise<void>, source = SOURCE) =>
  withStart(source, async (start) => {
    const table = await Table.open(start);
    await run(table, table.game);
  });

const matchesOn = (game: Game) => game.exported<any>("findMatches")(boardOf(game));
const textsOn = async (game: Game) => (await game.look()).texts.map(({ text }) => text);
const THREE = moveFor(0, across(0, 7, 3));

describe("match-three's rules", () => {
  test("a new board is full, with six kinds, no line and a legal swap", () =>
    atTable(async (table, game) => {
      const layouts = new Set<string>();
      for (let deal = 0; deal < 50; deal++) {
        await table.restart();
        expect(gemsOf(table.board)).toHaveLength(64);
        expect(matchesOn(game)).toEqual([]);
        expect(legalSwaps(table.board)).not.toEqual([]);
        layouts.add(layoutOf(table.board));
      }
      expect(layouts.size).toBe(50);
      expect(table.kinds).toEqual([0, 1, 2, 3, 4, 5]);
    }));

  test("a board so small that most deals have no swap still gets one", () =>
    atTable(
      async (table) => {
        for (let deal = 0; deal < 20; deal++) {
          await table.restart();
          expect(legalSwaps(table.board)).not.toEqual([]);
        }
      },
      edited("SIZE = 8", "SIZE = 3"),
    ));

  test("a line costs a move, round n scores 10 × n a gem, and a shared gem counts once", () =>
    atTable(async (table, game) => {
      await table.clear(THREE);
      expect(game.exports).toMatchObject({ score: 30, movesLeft: 19, cascades: 0 });

      await table.restart();
      const cross = { kind: 1, cells: [...across(2, 3, 3), ...down(3, 2, 3)] };
      await table.clear(THREE, { cascades: [cross, { kind: 2, cells: down(6, 0, 4) }] });
      expect(game.exports).toMatchObject({ score: 30 + 100 + 120, movesLeft: 19, cascades: 2 });
      expect(await textsOn(game)).toEqual(
        expect.arrayContaining(["250", "19", "Target: 1600", "Cascade! ×3"]),
      );
    }));

  test("a line glows for 0.25 s, then the data falls at once and the picture follows", () =>
    atTable(async (table, game) => {
      const move = moveFor(0, down(3, 5, 3));
      table.arrange(move.lines, move.swap);
      const top: any = table.board[0][3];
      const moved: any = gemAt(table.board, move.swap[0]);
      for (const cell of move.swap) await game.click(centerOf(game, cell));
      await game.until(() => moved.offset.isZero(), 1);
      const arrived = game.time;
      const corner = centerOf(game, { x: 3, y: 7 });
      const picture = await game.look();
      expect(picture.colorAt({ x: corner.x - 18, y: corner.y - 18 })).toEqual([255, 255, 255]);

      await game.until(() => table.board[3][3] === top, 1);
      expect(game.time - arrived).toBeCloseTo(0.25, 1);
      expect(top.offset.y).toBe(-120);
      expect((table.board[0][3] as any).offset.y).toBe(-120);
      await game.step(6);
      expect(top.offset.y).toBeCloseTo(-120 + 70);
    }));

  test("a useless swap slides back for free, and only neighbours swap", () =>
    atTable(async (table, game) => {
      const useless: Swap = [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
      ];
      table.arrange(
        useless.map((cell, kind) => ({ kind, cells: [cell] })),
        useless,
      );
      const layouts = new Set([layoutOf(table.board)]);
      await table.click(useless, () => layouts.add(layoutOf(table.board)));
      expect(layouts.size).toBe(2);
      expect(layoutOf(table.board)).toBe([...layouts][0]);

      for (const from of [
        { x: 0, y: 6 },
        { x: 1, y: 5 },
      ]) {
        await table.restart();
        expect(await table.play({ ...THREE, swap: [from, THREE.swap[1]] })).toEqual([]);
      }
      expect(game.exports).toMatchObject({ score: 0, movesLeft: 20 });
    }));

  test("a drag swaps in every direction, even when it overshoots, but not off the board", () =>
    atTable(async (table, game) => {
      for (const move of [moveFor(0, across(2, 4, 3)), moveFor(0, down(4, 2, 3))]) {
        for (const [from, to] of [move.swap, [...move.swap].reverse()]) {
          await table.restart();
          table.arrange(move.lines, move.swap);
          const far = { x: from.x + (to.x - from.x) * 2.45, y: from.y + (to.y - from.y) * 2.45 };
          await game.drag(centerOf(game, from), centerOf(game, far));
          await game.until(() => !game.exports.busy, 30);
          expect(game.exports.movesLeft).toBe(19);
        }
      }
      await game.drag(centerOf(game, { x: 0, y: 3 }), centerOf(game, { x: -2, y: 3 }));
      expect(game.exports.busy).toBe(false);
    }));

  test("clicks are ignored while gems move", () =>
    atTable(async (table, game) => {
      const second = moveFor(1, across(5, 2, 3));
      table.arrange(second.lines, second.swap);
      const untouched = gemAt(table.board, second.swap[0]);
      table.arrange(THREE.lines, THREE.swap);
      for (const cell of [...THREE.swap, ...second.swap]) await game.click(centerOf(game, cell));
      expect(game.exports.busy).toBe(true);
      expect(gemAt(table.board, second.swap[0])).toBe(untouched);
    }));

  test("with no swap left, a new board is dealt and the score is kept", () =>
    atTable(async (table, game) => {
      table.arrange(THREE.lines, THREE.swap);
      let stuck: unknown;
      await table.click(THREE.swap, () => {
        if (stuck || game.exports.score === 0) return;
        stuck = table.board;
        table.board.forEach((row, y) => row.forEach((gem, x) => (gem!.kind = (x + 2 * y) % 6)));
        expect(legalSwaps(table.board)).toEqual([]);
      });
      expect(table.board).not.toBe(stuck);
      expect(legalSwaps(table.board)).not.toEqual([]);
      expect(game.exports).toMatchObject({ score: 30, movesLeft: 19 });
    }));

  test("the game is lost after the last move, won at the target, and starts afresh", () =>
    atTable(async (table, game) => {
      for (let move = 0; move < 20; move++) {
        expect(game.scene).toBe("game");
        await table.clear(THREE);
      }
      expect([game.scene, ...game.sceneArgs]).toEqual(["end", false, 600]);
      expect(await textsOn(game)).toEqual(expect.arrayContaining(["Out of moves", "600 points"]));

      await enterGame(game);
      expect(game.exports).toMatchObject({ score: 0, movesLeft: 20, cascades: 0, busy: false });
      await table.clear(THREE, { cascades: Array(8).fill({ kind: 1, cells: across(0, 1, 3) }) });
      await table.clear(moveFor(0, across(0, 7, 4)), {
        cascades: [{ kind: 1, cells: across(0, 1, 3) }],
      });
      await table.clear(moveFor(0, across(0, 7, 4)));
      await table.clear(moveFor(0, across(0, 7, 5)));
      await table.clear(THREE);
      expect([game.scene, game.exports.score]).toEqual(["game", 1570]);
      await table.clear(THREE);
      expect([game.scene, ...game.sceneArgs]).toEqual(["end", true, 1600]);
    }));

  test("Space, Enter or a tap leaves the title and the end, but not in the first 0.4 s", () =>
    withGame(SOURCE, async (game) => {
      const ways = [
        () => game.press("space"),
        () => game.press("enter"),
        () => game.click({ x: 9, y: 9 }),
      ];
      for (const scene of ["title", "end"]) {
        for (const leave of ways) {
          await game.go(scene, true, 0);
          await game.wait(0.3);
          await leave();
          expect(game.scene).toBe(scene);
          await game.wait(0.1);
          await leave();
          expect(game.scene).toBe("game");
        }
      }
    }));

  test.each(["es", "en"] as const)("the title quotes the constants, in %s", (language) =>
    withGame(
      edited("MOVES = 20", "MOVES = 7", edited("TARGET = 1600", "TARGET = 900")),
      async (game) => {
        const goal = {
          es: "Consigue 900 puntos en 7 jugadas.",
          en: "Score 900 points in 7 moves.",
        };
        expect(await textsOn(game)).toContain(goal[language]);
      },
      { language },
    ),
  );

  test("with one kind of gem, the loop guard stops the deal at its loop", async () => {
    const source = edited("\nkaplay({", "GEMS.length = 1;\nkaplay({");
    const { outcome, fault } = await playBot(source, GAME, 1);
    const loop = source.split("\n").findIndex((line) => line.includes("while (matches.length")) + 1;
    expect(outcome).toBe("hung");
    expect(fault).toMatchObject({ kind: "loop", place: { line: loop } });
  });
});

describe("match-three's bot", () => {
  test("gives the same figures for the same seed, and others for another", async () => {
    const first = await playBot(SOURCE, GAME, 7);
    expect(first.outcome).toBe("finished");
    expect(Object.keys(first.metrics)).toEqual(["cascades-per-move", "score", "won"]);
    expect((await playBot(SOURCE, GAME, 8)).metrics).not.toEqual(first.metrics);
    expect(await playBot(SOURCE, GAME, 7)).toEqual(first);
  });

  test("plays the game with every feature added", async () => {
    const source = patched(GAME, allFeaturesPath(GAME));
    expect((await playBot(source, GAME, 1)).outcome).toBe("finished");
  });

  test("joins with a gem selected, in the middle of a move, or at the end screen", () =>
    atTable(async (table, game) => {
      for (const clicks of [1, 2]) {
        await table.restart();
        const [swap] = legalSwaps(table.board);
        for (const cell of swap.slice(0, clicks)) await game.click(centerOf(game, cell));
        const { score } = await play(game);
        expect([game.scene, game.sceneArgs[1]]).toEqual(["end", score]);
      }
      const ended = game.time;
      await play(game);
      expect(game.time - ended).toBeGreaterThan(5);
    }));

  test.each([
    ["the board is not exported", "export let board", "let board", '"board"'],
    ["clicks do nothing", 'onMousePress("left", press);', "", "the game took none"],
    [
      "the board is empty",
      "let grid = deal();",
      "let grid = deal().slice(0, 0);\nif (SIZE) return grid;",
      "list of rows",
    ],
    ["the title never ends", '["space", "enter"]', '"x"', "Pressing Space"],
  ])("says that it cannot play when %s", async (_, from, to, words) => {
    const { outcome, reason } = await playBot(edited(from, to), GAME, 1);
    expect(outcome).toBe("stuck");
    expect(reason?.en).toContain(words);
  });
});

describe("match-three's checks", () => {
  const FEATURES = ["hint-button", "row-clearer", "collect-goal", "scan-from-piece"];
  const LAST_GEM = "  { color: [255, 142, 52], sides: 5, angle: 0 }, // pentagon\n";
  const SEVENTH = "  { color: [240, 240, 240], sides: 8, angle: 0 },\n";

  test.each([
    ["five kinds on a small, slow board", "", "SIZE = 6", "CELL = 50", "SLIDE_SPEED = 250"],
    [
      "seven kinds on a big, fast one",
      LAST_GEM + SEVENTH,
      "SIZE = 10",
      "CELL = 32",
      "SLIDE_SPEED = 9000",
    ],
  ])(
    "pass every feature with %s",
    async (_, gems, size, cell, speed) => {
      let source = edited(LAST_GEM, gems, patched(GAME, allFeaturesPath(GAME)));
      source = edited("SIZE = 8", size, edited("CELL = 40", cell, source));
      source = edited("SLIDE_SPEED = 700", speed, source);
      for (const exercise of FEATURES) {
        for (const step of [0, 1, 2]) {
          const { kind, message } = await checkStep(source, GAME, exercise, step);
          expect(kind, `${exercise} step ${step + 1}: ${message.en}`).toBe("pass");
        }
      }
      const kinds = await checkStep(source, GAME, "gem-kinds", gems ? 1 : 0);
      expect(kinds.kind, kinds.message.en).toBe("pass");
    },
    120_000,
  );
});
