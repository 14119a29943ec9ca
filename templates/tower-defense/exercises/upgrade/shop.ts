// What every step needs: a tower to upgrade, and what a click on it costs and gains.

import type { GameObj } from "kaplay";
import { clickIf, withControl } from "../../../measure.ts";
import { fail, figure, type Point, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { towerKinds } from "../../controls.ts";
import { fighters, RICH, Stage, type Purchase } from "../../stage.ts";
import { gain, strengthOf, type Strength } from "./strength.ts";

/** Even, for a mark that each upgrade switches, and more than a short list of colours has. */
export const MANY_UPGRADES = 4;

/** A game with an archer to upgrade. */
export interface Shop {
  stage: Stage;
  dummy: GameObj;
  archer: Purchase;
}

/** A tower, and what it could do when it was new. */
export interface Measured extends Purchase {
  fresh: Strength;
}

export async function openShop(start: Start): Promise<Shop> {
  const stage = await Stage.open(start);
  const [place] = fighters(stage.game);
  const { cost, range, damage = 0 } = towerKinds(stage.game)[place];
  const [dummy] = await stage.gather(1);
  const archer = await stage.build(place);
  const paid = Math.round(archer.paid);
  if (paid > cost && (archer.tower.range > range || archer.tower.damage > damage)) {
    fail({
      es: `El clic que construye la torre también la mejora: costó ${paid} monedas en vez de ${cost}. La mejora debe necesitar otro clic.`,
      en: `The click that builds the tower also upgrades it: it cost ${paid} coins instead of ${cost}. An upgrade should take another click.`,
    });
  }
  return { stage, dummy, archer };
}

export async function measure({ stage, dummy }: Shop, built: Purchase): Promise<Measured> {
  return { ...built, fresh: await strengthOf(stage, built, dummy) };
}

export async function gainOf({ stage, dummy }: Shop, tower: Measured): Promise<Text | undefined> {
  return gain(tower.fresh, await strengthOf(stage, tower, dummy));
}

/** An upgrade may take a moment to be built, so a tower that was paid for is measured again. */
export async function gainSoon(shop: Shop, tower: Measured): Promise<Text | undefined> {
  return (await gainOf(shop, tower)) ?? gainOf(shop, tower);
}

/** Clicks a tower with this many coins, and gives what it took of them. */
export async function pay(
  { stage }: Shop,
  spot: Point,
  coins: number,
  acting = true,
): Promise<number> {
  const { game } = stage;
  const towers = game.all("tower").length;
  const moved = await stage.coinsMoved(coins, () => clickIf(game, acting, spot));
  if (game.all("tower").length > towers) {
    fail({
      es: "El clic construyó otra torre encima de la primera; debe mejorar la que ya está.",
      en: "The click built another tower on top of the first; it should upgrade the one that is there.",
    });
  }
  return -moved;
}

export function expectBought(price: number, gained: Text | undefined, which: Text): Text {
  if (gained && price > 0) return gained;
  if (gained) {
    fail({
      es: `Hice clic en ${which.es} y ${gained.es}, pero las monedas no bajaron; la mejora debe costar algo.`,
      en: `I clicked ${which.en} and ${gained.en}, but the coins did not fall; an upgrade should cost something.`,
    });
  }
  if (price > 0) {
    fail({
      es: `El clic en ${which.es} costó ${figure(price).es} monedas, pero no es más fuerte que antes; debe hacer más daño o llegar más lejos.`,
      en: `A click on ${which.en} cost ${figure(price).en} coins, but it is no stronger than before; it should do more damage or reach further.`,
    });
  }
  fail({
    es: `Hice clic en ${which.es} con ${RICH} monedas y no pasó nada; debe cobrar la mejora y ganar daño o alcance.`,
    en: `I clicked ${which.en} with ${RICH} coins and nothing happened; it should charge for an upgrade and gain damage or range.`,
  });
}

const A_TOWER: Text = { es: "una torre", en: "a tower" };

/**
 * Buys one upgrade. The control tells its price from any coins that come in meanwhile, and what
 * an archer can do without it.
 */
export async function learnPrice(
  start: Start,
): Promise<{ price: number; gained: Text; fresh: Strength }> {
  const { control, real } = await withControl(start, async (twin, acting) => {
    const shop = await openShop(twin);
    const paid = await pay(shop, shop.archer.spot, RICH, acting);
    return { shop, paid, strength: await strengthOf(shop.stage, shop.archer, shop.dummy) };
  });
  const price = Math.round((real.paid - control.paid) * 100) / 100;
  const fresh = control.strength;
  const gained =
    gain(fresh, real.strength) ?? (await gainOf(real.shop, { ...real.shop.archer, fresh }));
  return { price, gained: expectBought(price, gained, A_TOWER), fresh };
}
