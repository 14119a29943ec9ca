import { fail, type Check, type Picture, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { areNeighbours, isBusy, layoutOf, makesLine, nameOf, numberOf } from "../../board.ts";
import { across, down, moveFor, Table, type Move } from "../../table.ts";
import { expectAnswer, expectLegal, expectRareSwaps } from "./answers.ts";
import { changesIn, framedCells, litCells, strengthsIn, VISIBLE } from "./highlight.ts";
import { buttonShows, inTrial, type Moment, type Trial } from "./trial.ts";

const DEALS = 8;
const BRIEFEST = 0.15; // seconds that a highlight must last
const FADING = 0.35; // seconds that it may take to go
const RECHARGE = 10; // seconds that a button may need between two hints
const CORNER = { x: 4, y: 4 }; // of the screen, far from the button and the board

function isLegal({ board }: Table, [a, b, ...more]: Point[]): boolean {
  if (b === undefined || more.length > 0) return false;
  return areNeighbours([a, b]) && makesLine(board, [a, b]);
}

/** The cells that stand out, and the last time that any did. They may blink, together or in turn. */
function highlightIn(table: Table, moments: Moment[]): { cells: Point[]; until: number } {
  const seen = new Set<string>();
  let strongest: number[] = [];
  let until = 0;
  for (const { time, value } of moments) {
    const strengths = strengthsIn(table, value.real, value.control);
    const lit = litCells(table, strengths);
    const cells = lit.length > 2 ? framedCells(table, value.real, value.control) : lit;
    if (lit.length > 0) until = time;
    const names = cells.map(nameOf).join();
    if (time >= BRIEFEST && seen.has(names) && isLegal(table, cells)) return { cells, until };
    seen.add(names);
    strongest = strengths.map((strength, i) => Math.max(strength, strongest[i] ?? 0));
  }
  return { cells: litCells(table, strongest), until };
}

function expectHighlight(table: Table, moments: Moment[], when: Text): void {
  const { cells, until } = highlightIn(table, moments);
  if (cells.length === 0) {
    fail({
      es: `${when.es}, no se vio ningún cambio en el tablero; deberían resaltarse dos casillas, con un color que destaque y durante más de un instante.`,
      en: `${when.en} changed nothing that shows on the board; two cells should light up, in a colour that stands out and for more than an instant.`,
    });
  }
  if (cells.length !== 2) {
    const leftOver = when === AFTER_A_MOVE && cells.length > 2;
    fail({
      es: `Casillas que resaltó el botón: ${cells.length}. Deberían ser las 2 que hay que intercambiar, y verse bien las dos.${leftOver ? " ¿Quedó alguna pista en pantalla después de la jugada?" : ""}`,
      en: `Cells that the button lit up: ${cells.length}. They should be the 2 to swap, both easy to see.${leftOver ? " Was a hint left on screen after the move?" : ""}`,
    });
  }
  if (until < BRIEFEST) {
    fail({
      es: "Las dos casillas se resaltan solo un instante; no da tiempo a verlas.",
      en: "The two cells light up only for an instant; there is no time to see them.",
    });
  }
  expectLegal(table.board, [cells[0], cells[1]]);
}

/** The control points at the button too, so a hint that needs no click is in both. */
function expectNotOnHover(table: Table, moments: Moment[], before: Picture): void {
  const { real, control } = moments[moments.length - 1].value;
  const litIn = (one: Picture, other: Picture): Point[] =>
    litCells(table, strengthsIn(table, one, other));
  if (litIn(real, control).length > 0 || highlightIn(table, moments).cells.length > 0) return;
  if (!isLegal(table, litIn(control, before))) return;
  fail({
    es: "La pista aparece sin hacer clic, con solo poner el puntero sobre el botón; debería darla el clic.",
    en: "The hint appears without a click, when the pointer is just over the button; the click should give it.",
  });
}

/** Clicks the button, which must mark a legal swap. Returns the seconds that the game was busy. */
async function expectHint({ table, click, watch }: Trial, when: Text): Promise<number> {
  const { game } = table;
  const [layout, moves] = [layoutOf(table.board), numberOf(game, "movesLeft")];
  let moved = false;
  let busyFor = 0;
  const before = game.still();
  await click();
  const clicked = game.time;
  const stop = game.eachFrame(() => {
    moved ||= layoutOf(table.board) !== layout;
    if (isBusy(game)) busyFor = game.time - clicked + 0.05;
  });
  const moments = await watch();
  stop();
  if (moments === undefined) return 0;

  if (moved) {
    fail({
      es: "El botón cambió las gemas del tablero; solo debería señalar la jugada.",
      en: "The button changed the gems on the board; it should only point out the swap.",
    });
  }
  const movesNow = numberOf(game, "movesLeft");
  if (movesNow !== moves) {
    fail({
      es: `El botón cambió las jugadas de ${moves} a ${movesNow}; una pista debería ser gratis.`,
      en: `The button changed the moves from ${moves} to ${movesNow}; a hint should be free.`,
    });
  }
  expectNotOnHover(table, moments, before);
  expectHighlight(table, moments, when);
  return busyFor;
}

async function expectFirstHint(trial: Trial): Promise<number> {
  const busyFor = await expectHint(trial, {
    es: "Al hacer clic en el botón",
    en: "A click on the button",
  });
  const { game } = trial.table;
  const since = game.time;
  await trial.table.settle();
  return busyFor + game.time - since;
}

const AFTER_A_MOVE = {
  es: "Al hacer clic en el botón después de una jugada",
  en: "A click on the button after a move",
};

const cornerMove = ({ kinds, lastRow }: Table): Move => moveFor(kinds[0], across(0, lastRow, 3));

/** The one swap that `playAMove` leaves, and so the one that the next hint shows. */
const hintedMove = ({ kinds }: Table): Move => ({
  swap: [
    { x: 4, y: 0 },
    { x: 4, y: 1 },
  ],
  lines: [{ kind: kinds[4 % kinds.length], cells: down(4, 1, 3) }],
});

/** Leaves a board with one swap, which no hint from before the move can have found. */
async function playAMove(table: Table, drag = false, move = cornerMove(table)): Promise<void> {
  function leave(): void {
    table.paintAllBut([{ x: 4, y: 0 }, ...down(4, 2, 2)]);
    table.arrange([]);
  }
  await table.clear(move, { leave, drag });
  table.needGameOn();
}

async function showsLater({ game }: Table): Promise<boolean> {
  for (let look = 0; look < 5; look++) {
    if (buttonShows(game)) return true;
    await game.wait(0.3);
  }
  return false;
}

async function expectRealButton({ table, click, watch }: Trial): Promise<void> {
  const showed = buttonShows(table.game);
  await click(CORNER);
  const moments = await watch(0.3);
  const lights = moments && isLegal(table, highlightIn(table, moments).cells);
  // It may blink, or fade in. The control waits too, to keep in step.
  if (!showed && !(await showsLater(table)) && moments) {
    fail({
      es: "El botón funciona, pero no se ve; dale un color distinto del fondo, o un texto.",
      en: "The button works, but cannot be seen; give it a colour unlike the background, or a text.",
    });
  }
  if (!lights) return;
  fail({
    es: "La pista también aparece al hacer clic fuera del botón; solo debería darla el botón.",
    en: "The hint also appears on a click away from the button; only the button should give it.",
  });
}

/**
 * Whether a click after a move leaves just a wrong pair lit. An old hint beside the new one does
 * not count: putting it away is the next step.
 */
async function keepsOldHint({ table, click, watch }: Trial, seconds: number): Promise<boolean> {
  await playAMove(table);
  await click();
  const moments = await watch(seconds);
  if (!moments) return false;
  const { cells } = highlightIn(table, moments);
  return cells.length === 2 && !isLegal(table, cells);
}

/** Slow, since the button may recharge and its hint may fade in. So it only settles a doubt. */
async function expectFreshHint(trial: Trial): Promise<void> {
  await trial.click();
  await trial.table.game.wait(RECHARGE);
  if (!(await keepsOldHint(trial, 1))) return;
  fail({
    es: "Tras una pista y una jugada, otro clic en el botón deja resaltadas dos casillas que no forman línea; cada clic debería buscar en el tablero actual.",
    en: "After a hint and a move, another click on the button leaves two cells lit that make no line; each click should search the board as it is now.",
  });
}

async function expectNoHint({ table, watch }: Trial, message: Text): Promise<void> {
  await table.game.wait(FADING);
  const late = (await watch(0.8)) ?? [];
  const marked = late
    .map(({ value }) => changesIn(table, value.real, value.control))
    .map((changes) => changes.flatMap((change, cell) => (change >= VISIBLE ? cell : [])));
  // A stray spark does not stay in one cell.
  const cells = marked.flat();
  if (new Set(cells).size < cells.length) fail(message);
}

export const steps: Check[] = [
  async (start) => {
    const table = await Table.open(start);
    for (let deal = 0; deal < DEALS; deal++) {
      await table.restart();
      expectAnswer(table, { es: "En un tablero nuevo", en: "On a new board" });
    }
    expectRareSwaps(table);
    return {
      es: "`findHint` encontró una jugada válida en cada tablero, también donde solo había una, y dio `null` donde no había ninguna.",
      en: "`findHint` found a legal swap on every board, even where there was just one, and gave `null` where there was none.",
    };
  },

  async (start) => {
    const seemsStuck = await inTrial(start, async (trial) => {
      await expectFirstHint(trial);
      return keepsOldHint(trial, 0);
    });
    await inTrial(start, async (trial) => {
      await expectRealButton(trial);
      await playAMove(trial.table);
      await expectHint(trial, AFTER_A_MOVE);
    });
    if (seemsStuck) await inTrial(start, expectFreshHint);
    return {
      es: "El botón resaltó una jugada válida, al empezar y después de jugar, sin gastar jugadas ni mover gemas.",
      en: "The button lit up a legal swap, at the start and after a move, at no cost and with no gem moved.",
    };
  },

  async (start) => {
    const busyFor = await inTrial(start, expectFirstHint);
    await inTrial(start, async (trial) => {
      const { table } = trial;
      async function askForHint(): Promise<void> {
        await trial.click();
        await table.game.wait(busyFor);
      }

      await askForHint();
      await playAMove(table);
      await expectNoHint(trial, {
        es: "La pista sigue en pantalla después de una jugada; debería desaparecer, porque el tablero ya es otro.",
        en: "The hint is still on screen after a move; it should go, because the board has changed.",
      });

      // The move comes last, because a game may offer a hint by itself to a player who is idle.
      await table.game.wait(RECHARGE);
      await playAMove(table);
      await expectHint(trial, AFTER_A_MOVE);
      await table.game.wait(busyFor);
      await askForHint();
      await playAMove(table, true);
      await expectNoHint(trial, {
        es: "Tras pulsar el botón dos veces y jugar arrastrando una gema, la pista sigue en pantalla; debería irse entera con cualquier jugada.",
        en: "After two clicks on the button and a move made by dragging, the hint is still on screen; all of it should go with any move.",
      });

      await askForHint();
      await playAMove(table, false, hintedMove(table));
      await expectNoHint(trial, {
        es: "La pista sigue en pantalla después de hacer la jugada que señalaba; debería irse con cualquier jugada, también con esa.",
        en: "The hint is still on screen after the very swap that it showed; it should go with any move, that one too.",
      });

      await trial.click();
      await table.restart();
      await expectNoHint(trial, {
        es: "La pista sigue en pantalla en una partida nueva; debería empezar sin ella.",
        en: "The hint is still on screen in a new game; it should start without one.",
      });
    });
    return {
      es: "La pista desaparece al jugar y al empezar de nuevo, y el botón sigue funcionando.",
      en: "The hint goes after a move and in a new game, and the button still works.",
    };
  },
];
