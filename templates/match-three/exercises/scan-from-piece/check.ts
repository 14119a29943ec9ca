import type { Check } from "../../../play.ts";
import { Table } from "../../table.ts";
import { expectMatchAt, expectMatchInDirection } from "./functions.ts";
import {
  expectCascadesAnywhere,
  expectFarGemsUnread,
  expectFarLineIgnored,
  expectLegalSwapsTaken,
  expectUselessSwapRefused,
} from "./judging.ts";

export const steps: Check[] = [
  async (start) => {
    expectMatchInDirection(await Table.open(start));
    return {
      es: "`matchInDirection` acertó en las cuatro direcciones, con bordes, huecos y distintos mínimos.",
      en: "`matchInDirection` was right in all four directions, with edges, holes and other minimums.",
    };
  },

  async (start) => {
    expectMatchAt(await Table.open(start), [2, 4]);
    return {
      es: "`matchAt` acertó con líneas de 3, 4 y 5, en L, en T y en cruz, y con bordes y huecos.",
      en: "`matchAt` was right on lines of 3, 4 and 5, on an L, a T and a cross, and at edges and holes.",
    };
  },

  async (start) => {
    const table = await Table.open(start);
    expectMatchAt(table);
    await expectLegalSwapsTaken(table);
    await expectUselessSwapRefused(table);
    await expectFarLineIgnored(table);
    await expectCascadesAnywhere(table);
    await expectFarGemsUnread(table);
    return {
      es: "El juego juzga cada intercambio mirando solo desde sus dos casillas.",
      en: "The game judges each swap by looking only from its two cells.",
    };
  },
];
