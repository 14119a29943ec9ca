// Step 3: a level ends when only steel is left.

import { fail, type Check } from "../../../play.ts";
import { Court, levelsOf } from "../../court.ts";
import { planOf, type Plan } from "./steel.ts";
import {
  breakAllButOne,
  endsSoon,
  expectStillPlaying,
  failUnbreakable,
  PATIENCE,
  settleIn,
} from "./clearing.ts";
import { expectSteelHolds } from "./hammering.ts";

function failEndless(index: number, { steel }: Plan): never {
  fail(
    steel.length > 0
      ? {
          es: `En el nivel ${index + 1} solo quedaban ladrillos # y el juego siguió; el nivel debería terminar.`,
          en: `Only # bricks were left in level ${index + 1} and play went on; the level should end.`,
        }
      : {
          es: `El nivel ${index + 1}, que no tiene ningún #, ya no termina al romper todos sus ladrillos; debería terminar como antes. Si llevas una cuenta de ladrillos, ¿empieza de cero en cada partida?`,
          en: `Level ${index + 1}, which has no #, no longer ends when all its bricks are broken; it should end as before. If you keep a count of bricks, does it start afresh in each game?`,
        },
  );
}

export const levelEndsWithOnlySteel: Check = async (start) => {
  const court = await Court.open(start);
  const { game } = court;
  await expectSteelHolds(court);

  for (const [index, rows] of levelsOf(game).entries()) {
    const plan = planOf(game, rows);
    await settleIn(court, index);
    const last = await breakAllButOne(court, index, plan);
    if (last) {
      await endsSoon(court, PATIENCE / 2);
      expectStillPlaying(court, index);
      if (!(await court.smash(last)) && !court.isOver) failUnbreakable(index);
    }
    if (!(await endsSoon(court))) failEndless(index, plan);
    if (game.scene === "end" && game.sceneArgs[0] === false) {
      fail({
        es: `Al romper el último ladrillo normal del nivel ${index + 1}, la partida se perdió; el nivel debería ganarse.`,
        en: `When the last ordinary brick of level ${index + 1} broke, the game was lost; the level should be won.`,
      });
    }
  }
  return {
    es: "Cada nivel termina justo al romper su último ladrillo normal, aunque queden #.",
    en: "Each level ends just when its last ordinary brick breaks, even with # left.",
  };
};
