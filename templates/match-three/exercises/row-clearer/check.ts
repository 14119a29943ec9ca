import { fail, type Check, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { gemAt, gemsOf, kindName } from "../../board.ts";
import { across, down, moveFor, Table, twoLines, type Line, type Move } from "../../table.ts";
import { findUnmarked } from "./mark.ts";
import { expectSpecials, makeSpecial, put } from "./specials.ts";

interface Trial {
  /** Opens a message. */
  what: Text;
  /** Where special gems wait before the move. */
  specials: Point[];
  move: Move;
  cascades?: Line[];
  /** The rows that must go. */
  rows: number[];
}

/** In a new game, with the special gems of the first kind. */
async function expectRows(table: Table, trial: Trial): Promise<void> {
  const { what, specials, move, cascades = [], rows } = trial;
  const special = await makeSpecial(table, table.kinds[0]);
  table.needGameOn();
  put(table, special, specials[0]);
  for (const cell of specials.slice(1)) {
    Object.assign(gemAt(table.board, cell) ?? {}, { kind: special.kind, special: special.special });
  }
  const gone = await table.clear(move, { cascades });
  const lines = [...move.lines, ...cascades];
  const lined = lines.flatMap(({ cells }) => cells);
  // A line of four leaves a new special gem, which may be any one of its own.
  const spared = lines.filter(({ cells }) => cells.length > 3).length;

  const width = table.lastColumn + 1;
  for (const row of rows) {
    const inRow = gone.filter(({ y }) => y === row).length;
    if (inRow >= width - spared) continue;
    fail({
      es: `${what.es}, se fueron ${inRow} de las ${width} gemas de su fila; deberían irse todas.`,
      en: `${what.en}, ${inRow} of the ${width} gems in its row went; all of them should go.`,
    });
  }
  const elsewhere = gone.filter(({ y }) => !rows.includes(y)).length;
  const wanted = lined.filter(({ y }) => !rows.includes(y)).length;
  const miscounted = elsewhere > wanted || elsewhere < wanted - spared;
  if (rows.length === 0 && miscounted) {
    fail({
      es: `${what.es} quitó ${elsewhere} gemas; debería quitar solo ${wanted - spared}.`,
      en: `${what.en} cleared ${elsewhere} gems; it should clear only ${wanted - spared}.`,
    });
  }
  if (miscounted) {
    fail({
      es: `${what.es}, se fueron ${elsewhere} gemas de otras filas; deberían ser ${wanted}: solo se van la línea y la fila de la gema especial.`,
      en: `${what.en}, ${elsewhere} gems went from other rows; it should be ${wanted}: only the line and the special gem's row go.`,
    });
  }
  if (rows.length === 0 && !gemsOf(table.board).some((gem) => gem.special)) {
    fail({
      es: "La gema especial dejó de serlo sin haber formado parte de una línea; debería esperar.",
      en: "The special gem stopped being special without being part of a line; it should wait.",
    });
  }
}

function rowTrials({ kinds: [own, other] }: Table): Trial[] {
  return [
    {
      what: {
        es: "Una línea de tres sin gema especial",
        en: "A line of three with no special gem in it",
      },
      specials: [{ x: 5, y: 2 }],
      move: moveFor(other, across(0, 2, 3)),
      rows: [],
    },
    {
      what: {
        es: "Una jugada que mueve la gema especial sin alinearla",
        en: "A swap that moves the special gem without lining it up",
      },
      specials: [{ x: 1, y: 2 }],
      move: moveFor(other, across(0, 2, 3)),
      rows: [],
    },
    {
      what: {
        es: "Al mover la gema especial a una línea horizontal",
        en: "When the special gem was moved into a line across",
      },
      specials: [{ x: 2, y: 2 }],
      move: moveFor(own, across(1, 3, 3)),
      rows: [3],
    },
    {
      what: {
        es: "Con la gema especial al final de una línea vertical",
        en: "With the special gem at the end of a line down",
      },
      specials: [{ x: 2, y: 4 }],
      move: moveFor(own, down(2, 2, 3)),
      rows: [4],
    },
    {
      what: {
        es: "Con la gema especial en la fila de arriba",
        en: "With the special gem in the top row",
      },
      specials: [{ x: 3, y: 0 }],
      move: moveFor(own, down(3, 0, 3)),
      rows: [0],
    },
    {
      what: {
        es: "Con la gema especial en la línea de una cascada",
        en: "With the special gem in the line of a cascade",
      },
      specials: [{ x: 4, y: 3 }],
      move: moveFor(other, across(0, 1, 3)),
      cascades: [{ kind: own, cells: down(4, 2, 3) }],
      rows: [3],
    },
    {
      what: {
        es: "Con una cascada después de que la gema especial limpiara su fila",
        en: "With a cascade after the special gem had cleared its row",
      },
      specials: [{ x: 2, y: 2 }],
      move: moveFor(own, across(1, 3, 3)),
      cascades: [{ kind: other, cells: across(0, 5, 3) }],
      rows: [3],
    },
    {
      what: {
        es: "Una línea de cuatro gemas normales, que solo debe crear una especial,",
        en: "A line of four ordinary gems, which should only make a special one,",
      },
      specials: [{ x: 5, y: 5 }],
      move: moveFor(other, across(0, 2, 4)),
      rows: [],
    },
    {
      what: {
        es: "Con la gema especial en una línea de cuatro",
        en: "With the special gem in a line of four",
      },
      specials: [{ x: 2, y: 4 }],
      move: moveFor(own, down(2, 1, 4)),
      rows: [4],
    },
    {
      what: {
        es: "Con una segunda gema especial en la misma línea vertical",
        en: "With a second special gem in the same line down",
      },
      specials: [
        { x: 3, y: 2 },
        { x: 3, y: 4 },
      ],
      move: moveFor(own, down(3, 2, 3)),
      rows: [2, 4],
    },
  ];
}

export const steps: Check[] = [
  async (start) => {
    const table = await Table.open(start);
    const { kinds, lastRow, lastColumn } = table;
    const three = moveFor(kinds[0], across(0, lastRow, 3));
    const both = (lower: number, upper: number): Move =>
      twoLines(lastRow, { kind: kinds[0], length: lower }, { kind: kinds[1], length: upper });
    const atTop = moveFor(kinds[2], across(lastColumn - 3, 0, 4));
    const trials: [string, string, Move, Line[]?][] = [
      ["Una línea de tres", "A line of three", three],
      [
        "Una línea horizontal de cuatro",
        "A line of four across",
        moveFor(kinds[1], across(0, 3, 4)),
      ],
      ["Una línea vertical de cuatro", "A line of four down", moveFor(kinds[3], down(3, 1, 4))],
      [
        "Una línea de cuatro formada en la primera casilla elegida",
        "A line of four made at the first cell picked",
        { ...atTop, swap: [atTop.swap[1], atTop.swap[0]] },
      ],
      [
        `Una línea de cuatro gemas ${kindName(kinds[0])}`,
        `A line of four ${kindName(kinds[0])} gems`,
        moveFor(kinds[0], across(0, 3, 4)),
      ],
      ["Una jugada con dos líneas de tres", "A move with two lines of three", both(3, 3)],
      [
        "Una línea de cuatro en una cascada",
        "A line of four in a cascade",
        three,
        [{ kind: kinds[1], cells: across(1, 3, 4) }],
      ],
      [
        "Una cascada con dos líneas de tres del mismo tipo",
        "A cascade with two lines of three of one kind",
        three,
        [{ kind: kinds[1], cells: [...across(0, 1, 3), ...across(2, 3, 3)] }],
      ],
      [
        "Una jugada con una línea de cuatro y otra de tres",
        "A move with lines of four and three",
        both(4, 3),
      ],
      ["Una jugada con dos líneas de cuatro", "A move with two lines of four", both(4, 4)],
    ];
    for (const [es, en, move, cascades] of trials) {
      await expectSpecials(table, { es, en }, move, cascades);
    }
    return {
      es: "Cada línea de cuatro dejó una gema especial de su tipo, y las de tres, ninguna.",
      en: "Each line of four left one special gem of its kind, and lines of three left none.",
    };
  },

  async (start) => {
    const unmarked = await findUnmarked(start);
    if (unmarked === "reversed") {
      fail({
        es: "La marca aparece en todas las gemas menos en la especial; debería ser al revés. Revisa la condición de tu `if`.",
        en: "The mark is on every gem except the special one; it should be the other way round. Look at the condition of your `if`.",
      });
    }
    if (unmarked === "all") {
      fail({
        es: "Un rato y una jugada después de crearse, una gema especial se ve igual que una normal, o casi; debería llevar una marca que se note y que dure.",
        en: "A while and a move after it is made, a special gem looks the same as an ordinary one, or nearly; it should have a mark that shows and lasts.",
      });
    }
    if (unmarked !== null) {
      const kind = kindName(unmarked);
      fail({
        es: `En la gema ${kind} (se cuenta desde 0) la marca casi no se ve; debería notarse en todos los tipos.`,
        en: `On the gem ${kind} (counting from 0) the mark hardly shows; it should show on every kind.`,
      });
    }
    return {
      es: "La gema especial se distingue de las normales, en todos los tipos.",
      en: "The special gem stands out from ordinary ones, in every kind.",
    };
  },

  async (start) => {
    const table = await Table.open(start);
    for (const trial of rowTrials(table)) await expectRows(table, trial);
    return {
      es: "La gema especial limpió toda su fila en las dos direcciones y en una cascada, y solo al formar parte de una línea.",
      en: "The special gem cleared its whole row both ways and in a cascade, and only when it was part of a line.",
    };
  },
];
