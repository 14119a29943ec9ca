// Step 2: an upgrade needs its price, and nothing more.

import { fail, figure, type Check } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { selectKind, towerKinds } from "../../controls.ts";
import { fighters, PLOTS, RICH, type Purchase } from "../../stage.ts";
import {
  gainOf,
  gainSoon,
  learnPrice,
  MANY_UPGRADES,
  openShop,
  pay,
  type Measured,
  type Shop,
} from "./shop.ts";

async function expectRefused(
  shop: Shop,
  archer: Measured,
  coins: number,
  price: Text,
): Promise<void> {
  const paid = await pay(shop, archer.spot, coins);
  if (paid > 0) {
    const left = figure(coins - paid, 0);
    fail({
      es: `La mejora cuesta ${price.es}. Con ${coins} monedas, un clic me dejó con ${left.es}; si no alcanzan, no debe pasar nada.`,
      en: `The upgrade costs ${price.en}. With ${coins} coins, a click left me with ${left.en}; without enough, nothing should happen.`,
    });
  }
  const gained = await gainOf(shop, archer);
  if (gained) {
    fail({
      es: `Con ${coins} monedas la torre mejoró sin pagar (${gained.es}); si no alcanzan, no debe pasar nada.`,
      en: `With ${coins} coins the tower improved without paying (${gained.en}); without enough, nothing should happen.`,
    });
  }
}

/** Prices may rise, so each further upgrade is tried with what the one before it cost. */
async function expectNoDebtLater(shop: Shop, price: number): Promise<void> {
  const { spot } = shop.archer;
  let coins = price;
  for (let level = 2; level <= MANY_UPGRADES; level++) {
    const paid = await pay(shop, spot, coins);
    if (coins - paid < -0.01) {
      const [had, left] = [figure(coins), figure(coins - paid)];
      const which =
        level === 2
          ? { es: "La segunda mejora", en: "The second upgrade" }
          : { es: "Una mejora posterior", en: "A later upgrade" };
      fail({
        es: `${which.es} es más cara, y con ${had.es} monedas me dejó en ${left.es}. La condición debe usar el mismo precio que cobras.`,
        en: `${which.en} costs more, and took me from ${had.en} coins to ${left.en}. The condition should use the same price that you charge.`,
      });
    }
    if (paid < price / 2) coins = Math.max(coins, await pay(shop, spot, RICH));
  }
}

/** The price of the kind that is chosen in the bar must not stand in the way of a cheaper upgrade. */
async function expectAnyButton(shop: Shop, cannon: Purchase, price: number): Promise<void> {
  const { stage, archer } = shop;
  const { cost } = towerKinds(stage.game)[cannon.kind];
  const coins = Math.ceil(price);
  const fresh = cost > coins && (await stage.tryToBuild(archer.kind, PLOTS[3], RICH));
  if (!fresh) return;
  await selectKind(stage.game, cannon.kind);
  if ((await pay(shop, fresh.spot, coins)) > 0) return;
  // The refusal was right if this upgrade is dearer than the first.
  const paid = await pay(shop, fresh.spot, cost);
  if (paid <= 0 || paid > coins) return;
  fail({
    es: `Con una torre de ${cost} monedas elegida en la barra, ${coins} monedas no bastaron para una mejora que cuesta ${coins}. Para mejorar solo debe contar el precio de la mejora.`,
    en: `With a tower of ${cost} coins chosen in the bar, ${coins} coins did not buy an upgrade that costs ${coins}. Only the upgrade's own price should count.`,
  });
}

export const needsTheCoins: Check = async (start) => {
  const { price, fresh } = await learnPrice(start);
  const shown = figure(price);
  // A new game, because a second upgrade may have another price.
  const shop = await openShop(start);
  const { stage } = shop;
  const archer = { ...shop.archer, fresh };
  for (const coins of new Set([0, Math.ceil(price) - 1])) {
    await expectRefused(shop, archer, coins, shown);
  }
  // A price with decimals was rounded, perhaps downwards.
  await pay(shop, archer.spot, Number.isInteger(price) ? price : price + 0.01);
  if (!(await gainSoon(shop, archer))) {
    fail({
      es: `Con exactamente ${shown.es} monedas no pude comprar una mejora que cuesta ${shown.es}; deben bastar.`,
      en: `With exactly ${shown.en} coins I could not buy an upgrade that costs ${shown.en}; that should be enough.`,
    });
  }
  await expectNoDebtLater(shop, price);
  const cannon = await stage.build(fighters(stage.game)[1] ?? archer.kind, PLOTS[2]);
  await selectKind(stage.game, archer.kind);
  const afterCannon = price - (await pay(shop, cannon.spot, price));
  if (afterCannon < -0.01) {
    fail({
      es: `Mejorar otro tipo de torre es más caro, y con ${shown.es} monedas me dejó en ${figure(afterCannon).es}. La condición debe usar el mismo precio que cobras.`,
      en: `Another kind of tower costs more to upgrade, and took me from ${shown.en} coins to ${figure(afterCannon).en}. The condition should use the same price that you charge.`,
    });
  }
  const { cost } = towerKinds(stage.game)[archer.kind];
  if (cost < price && !(await stage.tryToBuild(archer.kind, PLOTS[1], Math.ceil(price) - 1))) {
    fail({
      es: `Con ${Math.ceil(price) - 1} monedas ya no puedo construir una torre que cuesta ${cost}. Tu condición debe impedir solo la mejora, no la construcción.`,
      en: `With ${Math.ceil(price) - 1} coins I can no longer build a tower that costs ${cost}. Your condition should stop only the upgrade, not building.`,
    });
  }
  await expectAnyButton(shop, cannon, price);
  return {
    es: `Con menos de ${shown.es} monedas no pasó nada; con ${shown.es} justas, la torre mejoró.`,
    en: `With fewer than ${shown.en} coins nothing happened; with exactly ${shown.en}, the tower improved.`,
  };
};
