// Step 1: the new tower costs coins and does no damage.

import type { Check } from "../../../play.ts";
import { setUp, stay, tryOthers, USUAL_STAY } from "./trial.ts";

export const canBeBought: Check = async (start) => {
  // Damage that grows with the waves may still be none in the first.
  const trial = await setUp(start, 1, 2);
  await tryOthers(trial, trial.walkers[0], false);
  await stay(trial, trial.walkers[0], USUAL_STAY);
  const price = Math.round(trial.frost.paid);
  return {
    es: `Compré la torre nueva por ${price} monedas, y el enemigo que tenía al lado conservó toda su salud.`,
    en: `I bought the new tower for ${price} coins, and the enemy beside it kept all its health.`,
  };
};
