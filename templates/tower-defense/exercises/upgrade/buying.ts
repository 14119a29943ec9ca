// Step 1: a click makes that tower, and no other, stronger for good.

import { fail, figure, type Check } from "../../../play.ts";
import { routeOf, stateOf, towerKinds } from "../../controls.ts";
import { fighters, PLOTS, RICH, towerOn, type Purchase } from "../../stage.ts";
import { gain, outputOf, strengthOf } from "./strength.ts";
import {
  expectBought,
  gainOf,
  gainSoon,
  learnPrice,
  measure,
  openShop,
  pay,
  type Measured,
  type Shop,
} from "./shop.ts";

/** A tower's own numbers. They settle what luck or a very small change leaves open. */
function numbersOf({ stage }: Shop, { spot }: Purchase): { damage: number; range: number } {
  const tower = towerOn(stage.game, spot);
  return { damage: Number(tower?.damage), range: Number(tower?.range) };
}

/** A fixed number that raises one kind's damage or range may lower another's. */
async function expectNoLoss(shop: Shop, tower: Measured): Promise<void> {
  const { damage = 0, range } = towerKinds(shop.stage.game)[tower.kind];
  const own = numbersOf(shop, tower);
  if (!(own.damage < damage || own.range < range)) return;
  const { fresh } = tower;
  const now = await strengthOf(shop.stage, tower, shop.dummy);
  const isWeaker = now.damage / now.reload < (fresh.damage / fresh.reload) * 0.9;
  if (!isWeaker && now.reach >= fresh.reach - 2) return;
  const lost = isWeaker ? { es: "daño", en: "damage" } : { es: "alcance", en: "range" };
  fail({
    es: `Al mejorar una torre, perdió ${lost.es}; no debe empeorar en nada. Cada tipo empieza con sus propios números: súmales algo en vez de poner un valor fijo.`,
    en: `An upgrade left a tower with less ${lost.en}; it should get worse at nothing. Each kind starts with its own numbers: add to them instead of setting a fixed value.`,
  });
}

/** A tower may have a top level, but then a click is free. `tower.fresh` is its strength now. */
async function expectSecondWorthIt(shop: Shop, tower: Measured, price: number): Promise<void> {
  const before = numbersOf(shop, tower);
  const output = await outputOf(shop.stage, tower, shop.dummy);
  if ((await pay(shop, tower.spot, RICH)) < price / 2) return;
  const { damage, range } = numbersOf(shop, tower);
  if (damage > before.damage || range > before.range || (await gainSoon(shop, tower))) return;
  if ((await outputOf(shop.stage, tower, shop.dummy)) > output * 1.2) return;
  fail({
    es: "Un segundo clic en la misma torre costó monedas, pero no la hizo más fuerte; debe mejorarla otra vez o no cobrar nada.",
    en: "A second click on the same tower cost coins, but made it no stronger; it should upgrade it again, or charge nothing.",
  });
}

export const buysStrength: Check = async (start) => {
  const { price, gained, fresh } = await learnPrice(start);
  const shop = await openShop(start);
  const { stage, archer } = shop;
  const { game } = stage;
  // The one to click is neither the first that was built nor the last, and it has a neighbour.
  const first = { ...archer, fresh };
  const clicked = { ...(await stage.build(archer.kind, archer.spot)), fresh };
  const cannon = await measure(shop, await stage.build(fighters(game)[1] ?? archer.kind, PLOTS[2]));
  const paid = await pay(shop, clicked.spot, 2 * RICH);
  if (Math.abs(paid - price - RICH) < RICH / 100) {
    const left = figure(RICH - price, 0);
    fail({
      es: `Después de mejorar siempre me quedan ${left.es} monedas, tenga las que tenga. El precio debe restarse: usa -= y no =.`,
      en: `After an upgrade I am always left with ${left.en} coins, however many I had. The price should be subtracted: use -= and not =.`,
    });
  }

  // Measured first, so that an upgrade that soon wears off is not taken for none.
  const bought = await gainSoon(shop, clicked);
  const spread = (await gainOf(shop, first)) ?? (await gainOf(shop, cannon));
  if (spread) {
    fail({
      es: `Mejoró una torre en la que no hice clic (${spread.es}); solo debe mejorar la que recibe el clic.`,
      en: `Another tower improved, which I did not click (${spread.en}); only the one that is clicked should.`,
    });
  }
  expectBought(paid, bought, { es: "otra torre", en: "a second tower" });
  await expectNoLoss(shop, clicked);
  const later = { ...(await stage.build(archer.kind, PLOTS[3])), fresh };
  const inherited = await gainOf(shop, later);
  if (inherited) {
    fail({
      es: `Una torre construida después nació ya mejorada (${inherited.es}). ¿Cambias tower.kind? Lo comparten todas las de su tipo.`,
      en: `A tower built afterwards came already upgraded (${inherited.en}). Do you change tower.kind? All towers of a kind share it.`,
    });
  }
  const otherKind = { es: "una torre de otro tipo", en: "a tower of another kind" };
  expectBought(await pay(shop, cannon.spot, RICH), await gainSoon(shop, cannon), otherKind);
  await expectNoLoss(shop, cannon);
  if ((await pay(shop, routeOf(game)[1], RICH)) >= price / 2) {
    fail({
      es: "Un clic en el camino, donde no hay ninguna torre, también costó monedas; solo debe cobrarse al mejorar una torre.",
      en: "A click on the path, where there is no tower, cost coins too; only upgrading a tower should.",
    });
  }
  [shop.dummy] = await stage.gather(1, stateOf(game).wave + 1);
  const kept = await strengthOf(stage, clicked, shop.dummy);
  if (!gain(fresh, kept)) {
    fail({
      es: "La torre mejoró, pero en la oleada siguiente volvía a ser como una nueva; la mejora debe quedarse.",
      en: "The tower improved, but by the next wave it was like a new one again; the upgrade should stay.",
    });
  }
  await expectSecondWorthIt(shop, { ...clicked, fresh: kept }, price);
  return {
    es: `Un clic en la torre costó ${figure(price).es} monedas y ${gained.es}. Las demás siguieron igual.`,
    en: `A click on the tower cost ${figure(price).en} coins and ${gained.en}. The others stayed as they were.`,
  };
};
