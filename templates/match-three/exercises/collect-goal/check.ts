import { fail, type Check, type Start } from "../../../play.ts";
import { numberOf, wonOf } from "../../board.ts";
import { across, moveFor, Table, type Line } from "../../table.ts";

const GOAL = 15;
const MOVES = 15;
const LONG_CASCADE = 14; // rounds: worth about twice the points that won the original game

interface Level {
  table: Table;
  /** The kind that the student chose to collect, and one that must not count. */
  wanted: number;
  other: number;
}

function collected(table: Table): number {
  return numberOf(table.game, "collected");
}

/** Clears a line of three of each kind given: the first by a swap, the rest as its cascades. */
async function clearThrees(table: Table, first: number, ...rest: number[]): Promise<void> {
  const cells = across(0, 1, 3);
  const cascades = rest.map((kind): Line => ({ kind, cells }));
  await table.clear(moveFor(first, cells), cascades);
}

/** Finds the kind that counts by clearing three of each, and leaves a new game ready. */
async function openLevel(start: Start): Promise<Level> {
  const table = await Table.open(start);
  const counted: { kind: number; gain: number }[] = [];
  for (const kind of table.kinds) {
    const before = collected(table);
    await clearThrees(table, kind);
    const gain = collected(table) - before;
    if (gain !== 0) counted.push({ kind, gain });
    await table.restart();
  }
  if (counted.length !== 1) {
    fail({
      es: `Al quitar una línea de cada tipo, \`collected\` cambió con ${counted.length} tipos; debería subir con uno solo.`,
      en: `With a line of each kind cleared, \`collected\` changed for ${counted.length} kinds; it should go up for just one.`,
    });
  }
  const [{ kind: wanted, gain }] = counted;
  if (gain !== 3) {
    fail({
      es: `Una línea de tres gemas sumó ${gain} a \`collected\`; debería sumar 3.`,
      en: `A line of three gems added ${gain} to \`collected\`; it should add 3.`,
    });
  }
  if (collected(table) !== 0) {
    fail({
      es: `Una partida nueva empieza con \`collected\` en ${collected(table)}; debería empezar en 0.`,
      en: `A new game starts with \`collected\` at ${collected(table)}; it should start at 0.`,
    });
  }
  return { table, wanted, other: table.kinds.filter((kind) => kind !== wanted)[0] };
}

/** Gives the end screen time to arrive, in a game that pauses before it. */
function hasEnded(table: Table): Promise<boolean> {
  return table.game.until(() => table.isOver, 2);
}

async function expectStillPlaying(table: Table): Promise<void> {
  if (!(await hasEnded(table))) return;
  const seen = `${collected(table)}`;
  const score = numberOf(table.game, "score");
  fail({
    es: `La partida terminó con ${seen} gemas reunidas y ${score} puntos; debería seguir hasta reunir ${GOAL}.`,
    en: `The game ended with ${seen} gems collected and ${score} points; it should go on until ${GOAL} are collected.`,
  });
}

async function expectWin(table: Table): Promise<void> {
  const seen = collected(table);
  const ended = await hasEnded(table);
  if (ended && wonOf(table.game)) return;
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

/** Plays all but the last move, and ends three gems short of the goal. */
async function playToLastMove({ table, wanted, other }: Level): Promise<void> {
  for (let move = 1; move < MOVES; move++) {
    await clearThrees(table, move <= GOAL / 3 - 1 ? wanted : other);
    if (move === MOVES - 1 ? await hasEnded(table) : table.isOver) {
      fail({
        es: `La partida terminó tras ${move} jugadas, sin llegar a la meta; debería durar ${MOVES}.`,
        en: `The game ended after ${move} moves, short of the goal; it should last ${MOVES}.`,
      });
    }
  }
}

export const steps: Check[] = [
  async (start) => {
    const { table, wanted, other } = await openLevel(start);
    await clearThrees(table, wanted, other, wanted, wanted);
    const seen = collected(table);
    if (seen !== 9) {
      fail({
        es: `Una jugada con cascadas quitó 9 gemas de tu tipo y 3 de otro, y \`collected\` vale ${seen}; debería valer 9.`,
        en: `A move with cascades cleared 9 gems of your kind and 3 of another, and \`collected\` is ${seen}; it should be 9.`,
      });
    }
    const { texts } = await table.game.look();
    const numbers = texts.flatMap(({ text }) => text.match(/\d+/g) ?? []).map(Number);
    if (!numbers.includes(seen) && !numbers.includes(GOAL - seen)) {
      fail({
        es: `\`collected\` vale ${seen}, pero ese número no aparece en pantalla; quien juega debería verlo.`,
        en: `\`collected\` is ${seen}, but that number is not on screen; the player should see it.`,
      });
    }
    return {
      es: `Solo cuentan las gemas del tipo ${wanted}, también en las cascadas, y la cuenta se ve en pantalla.`,
      en: `Only gems of kind ${wanted} count, in cascades too, and the count is on screen.`,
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

    await table.restart();
    await clearThrees(table, other, ...Array<number>(LONG_CASCADE - 1).fill(other));
    await expectStillPlaying(table);
    await collectAllButOne(level);
    await expectStillPlaying(table);
    await clearThrees(table, wanted);
    await expectWin(table);
    return {
      es: `Se gana al reunir ${GOAL} gemas o más: ni antes, ni por puntos.`,
      en: `The game is won on collecting ${GOAL} gems or more: no sooner, and not on points.`,
    };
  },

  async (start) => {
    const level = await openLevel(start);
    const { table, wanted, other } = level;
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

    await table.restart();
    await playToLastMove(level);
    await clearThrees(table, other, wanted);
    if (!(await hasEnded(table)) || !wonOf(table.game)) {
      fail({
        es: `La gema n.º ${GOAL} cayó en una cascada de la última jugada y la partida no se ganó; debería ganarse.`,
        en: `Gem number ${GOAL} came in a cascade of the last move, and the game was not won; it should be.`,
      });
    }
    return {
      es: `La partida se pierde tras ${MOVES} jugadas, salvo que la última complete la meta.`,
      en: `The game is lost after ${MOVES} moves, unless the last one reaches the goal.`,
    };
  },
];
