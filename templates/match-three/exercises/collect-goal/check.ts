import { fail, type Check } from "../../../play.ts";
import { kindName, wonOf } from "../../board.ts";
import { across, moveFor, type Line, type Table } from "../../table.ts";
import { expectCounting } from "./counting.ts";
import {
  clearThrees,
  collected,
  GOAL,
  LONGEST_GAME,
  newGame,
  openLevel,
  type Level,
} from "./level.ts";
import { expectTrueGoal } from "./truth.ts";

const MOVES = 15;
const LONG_CASCADE = 10; // rounds of `SIX_THREES`: over 11,000 of the starter's points
/** Lines that touch only at their corners, so that none is longer than three. */
const SIX_THREES = [0, 1, 2, 3, 4, 5].flatMap((y) => across(y % 2 === 0 ? 3 : 0, y, 3));

/** Gives the end screen time to arrive, in a game that pauses before it. */
function hasEnded(table: Table): Promise<boolean> {
  return table.game.until(() => table.isOver, 2);
}

async function expectStillPlaying(table: Table): Promise<void> {
  if (!(await hasEnded(table))) return;
  const seen = collected(table);
  const score = String(table.game.exports.score ?? "?");
  if (!wonOf(table.game) && Number(table.game.exports.movesLeft) > 0) {
    fail({
      es: `La partida se perdió con ${score} puntos y ${seen} gemas reunidas, aunque quedaban jugadas; debería seguir hasta reunir ${GOAL}. ¿Los puntos todavía la terminan?`,
      en: `The game was lost with ${score} points and ${seen} gems collected, though there were moves left; it should go on until ${GOAL} are collected. Do points still end it?`,
    });
  }
  if (!wonOf(table.game)) {
    fail({
      es: `La partida se perdió tras pocas jugadas, con ${seen} gemas reunidas; debería seguir hasta reunir ${GOAL}. ¿Es \`MOVES\` muy bajo?`,
      en: `The game was lost after a few moves, with ${seen} gems collected; it should go on until ${GOAL} are collected. Is \`MOVES\` very low?`,
    });
  }
  fail({
    es: `La partida se ganó con ${seen} gemas reunidas y ${score} puntos; debería seguir hasta reunir ${GOAL}.`,
    en: `The game was won with ${seen} gems collected and ${score} points; it should go on until ${GOAL} are collected.`,
  });
}

/** Scores more than any target of points that the game is likely to have kept. */
async function scoreHigh({ table, other }: Level): Promise<void> {
  const { constants, exports } = table.game;
  const cascades = Array<Line>(LONG_CASCADE).fill({ kind: other, cells: SIX_THREES });
  for (let move = 0; move < 3; move++) {
    await table.clear(moveFor(other, across(0, 1, 3)), { cascades });
    if (table.isOver || !(Number(exports.score) < Number(constants.TARGET))) return;
  }
}

/** Points may also decide the game only when its moves have run out. */
async function expectNoWinOnPoints({ table, other }: Level): Promise<void> {
  const movesLeft = Number(table.game.exports.movesLeft);
  if (!(movesLeft <= LONGEST_GAME)) return;
  for (let move = 0; move < movesLeft && !table.isOver; move++) await clearThrees(table, other);
  if ((await hasEnded(table)) && wonOf(table.game) && collected(table) < GOAL) {
    fail({
      es: `Se acabaron las jugadas con muchos puntos y sin reunir las ${GOAL} gemas, y la partida se ganó; los puntos ya no deberían contar para ganar.`,
      en: `The moves ran out with many points and without the ${GOAL} gems, and the game was won; points should no longer win it.`,
    });
  }
}

async function expectWin(table: Table): Promise<void> {
  const atFirst = collected(table);
  const ended = await hasEnded(table);
  if (ended && wonOf(table.game)) return;
  const seen = Math.max(atFirst, collected(table));
  if (!ended && atFirst < GOAL && seen >= GOAL) {
    fail({
      es: `\`collected\` llegó a ${seen} cuando la jugada ya había terminado, y la partida siguió; debería ganarse. Cuenta las gemas antes de mirar si se ha ganado.`,
      en: `\`collected\` reached ${seen} when the move was already over, and the game went on; it should be won. Count the gems before looking for a win.`,
    });
  }
  fail({
    es: `Con ${seen} gemas reunidas, la partida ${ended ? "se perdió" : "siguió"}; debería ganarse.`,
    en: `With ${seen} gems collected, the game ${ended ? "was lost" : "went on"}; it should be won.`,
  });
}

/** Lines of five get there from any count, whether or not they leave a special gem behind. */
async function collectAllButOne({ table, wanted }: Level): Promise<void> {
  const missing = (): number => GOAL - 1 - collected(table);
  for (const row of [table.lastRow, table.lastRow - 1]) {
    if (missing() % 3 !== 0) await table.clear(moveFor(wanted, across(0, row, 5)));
  }
  for (let line = 0; line < 4 && missing() >= 3 && !table.isOver; line++) {
    await clearThrees(table, wanted);
  }
}

async function expectFreeCascades({ table, other }: Level): Promise<void> {
  const before = Number(table.game.exports.movesLeft);
  await clearThrees(table, other, other, other);
  const spent = before - Number(table.game.exports.movesLeft);
  if (!(spent > 1)) return;
  fail({
    es: `Un solo intercambio, con dos cascadas, gastó ${spent} jugadas; debería gastar una. Las cascadas son parte de la misma jugada.`,
    en: `A single swap, with two cascades, used up ${spent} moves; it should use one. Cascades are part of the same move.`,
  });
}

/** A game may charge a move for a swap that makes no line. Then that can be the last move. */
async function expectEndOnUselessSwaps({ table }: Level): Promise<void> {
  const movesLeft = (): number => Number(table.game.exports.movesLeft);
  while (!table.isOver && movesLeft() > 0) {
    const before = movesLeft();
    await table.takesUselessSwap([
      { x: 0, y: 1 },
      { x: 1, y: 1 },
    ]);
    if (!(movesLeft() <= before - 1)) return;
  }
  if (!(movesLeft() <= 0) || (await hasEnded(table))) return;
  fail({
    es: "La última jugada se gastó en un intercambio que no forma línea, y la partida siguió; sin jugadas, debería perderse.",
    en: "The last move was spent on a swap that makes no line, and the game went on; with no moves left, it should be lost.",
  });
}

/** Plays all but the last move, and ends three gems short of the goal. */
async function playToLastMove({ table, wanted, other }: Level): Promise<void> {
  for (let move = 1; move < MOVES; move++) {
    await clearThrees(table, move <= GOAL / 3 - 1 ? wanted : other);
    if (move === MOVES - 1 ? await hasEnded(table) : table.isOver) {
      if (wonOf(table.game)) await expectStillPlaying(table);
      fail({
        es: `La partida terminó tras ${move} jugadas, sin llegar a la meta; debería durar ${MOVES}.`,
        en: `The game ended after ${move} moves, short of the goal; it should last ${MOVES}.`,
      });
    }
  }
}

export const steps: Check[] = [
  async (start) => {
    const level = await openLevel(start);
    await expectCounting(level);
    return {
      es: `Solo cuentan las gemas ${kindName(level.wanted)}, también en las cascadas, y la cuenta se ve en pantalla.`,
      en: `Only the gems ${kindName(level.wanted)} count, in cascades too, and the count is on screen.`,
    };
  },

  async (start) => {
    const level = await openLevel(start);
    const { table, wanted, other } = level;
    for (let line = 0; line < GOAL / 3; line++) {
      if (table.isOver) await expectStillPlaying(table);
      await clearThrees(table, wanted);
    }
    await expectWin(table);

    await newGame(level);
    await scoreHigh(level);
    // A game may answer so many lines with a bomb, which collects gems.
    if (collected(table) < GOAL) {
      await expectStillPlaying(table);
      await expectNoWinOnPoints(level);
    }

    await newGame(level);
    await collectAllButOne(level);
    await expectStillPlaying(table);
    await clearThrees(table, other, wanted);
    await expectWin(table);
    await expectTrueGoal(start, level);
    return {
      es: `Se gana al reunir ${GOAL} gemas o más, ni antes ni por puntos, y la barra y los textos lo dicen.`,
      en: `The game is won on collecting ${GOAL} gems or more, no sooner and not on points, and the bar and the texts say so.`,
    };
  },

  async (start) => {
    const level = await openLevel(start);
    const { table, wanted, other } = level;
    await expectFreeCascades(level);
    await expectEndOnUselessSwaps(level);
    await newGame(level);
    await playToLastMove(level);
    await clearThrees(table, other);
    const seen = collected(table);
    const ended = await hasEnded(table);
    if (!ended || wonOf(table.game)) {
      fail({
        es: `Tras ${MOVES} jugadas y con ${seen} gemas reunidas, la partida ${ended ? "se ganó" : "siguió"}; debería perderse.`,
        en: `After ${MOVES} moves, with ${seen} gems collected, the game ${ended ? "was won" : "went on"}; it should be lost.`,
      });
    }

    await newGame(level);
    await playToLastMove(level);
    await clearThrees(table, other, wanted);
    if (!(await hasEnded(table)) || !wonOf(table.game)) {
      fail({
        es: `La última de las ${GOAL} gemas llegó en una cascada de la última jugada y la partida no se ganó; debería ganarse.`,
        en: `The last of the ${GOAL} gems came in a cascade of the last move, and the game was not won; it should be.`,
      });
    }
    return {
      es: `La partida se pierde tras ${MOVES} jugadas, salvo que la última complete la meta.`,
      en: `The game is lost after ${MOVES} moves, unless the last one reaches the goal.`,
    };
  },
];
