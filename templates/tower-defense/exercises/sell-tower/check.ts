import { withControl } from "../../../measure.ts";
import { fail, figure, type Check, type Point, type Start } from "../../../play.ts";
import { isFree, routeOf, selectKind, stateOf, towerKinds } from "../../controls.ts";
import { fighters, PLOTS, RICH, Stage, towerOn, type Purchase } from "../../stage.ts";

const KEY = "x";
/** Nobody points at the very middle of a tile. */
const OFF_MIDDLE = { x: 5, y: -4 };
/** The second shares its row with the first and its column with the third. */
const SPOTS: Point[] = [
  { x: PLOTS[0].x, y: PLOTS[1].y },
  PLOTS[1],
  { x: PLOTS[1].x, y: PLOTS[0].y },
];
/** The coins in hand at each sale: the refund must not depend on them. */
const PURSES = [10, 400, 10];

/** Points at a tile and presses the key, or in a control only points, for as long. */
async function sellAt({ game }: Stage, spot: Point, acting = true): Promise<void> {
  game.point({ x: spot.x + OFF_MIDDLE.x, y: spot.y + OFF_MIDDLE.y });
  await game.step(2);
  if (acting) game.hold(KEY);
  await game.step(5);
  game.release(KEY);
  await game.step();
}

/** An archer, a cannon and another archer. */
async function buildThree(stage: Stage): Promise<Purchase[]> {
  const [archer, cannon = archer] = fighters(stage.game);
  const towers: Purchase[] = [];
  for (const kind of [archer, cannon, archer]) {
    towers.push(await stage.build(kind, SPOTS[towers.length]));
  }
  return towers;
}

async function expectGone({ game }: Stage, sold: Purchase, kept: Purchase[]): Promise<void> {
  // It may take a moment to shrink or fade.
  const gone = await game.until(() => !towerOn(game, sold.spot), 1.5);
  if (kept.some(({ spot }) => !towerOn(game, spot))) {
    fail({
      es: "Desapareció una torre que no estaba bajo el puntero; solo debe venderse la que señalas.",
      en: "A tower that was not under the pointer went away; only the one that you point at should be sold.",
    });
  }
  if (!gone) {
    fail({
      es: "Señalé una torre y pulsé X, pero su objeto «tower» sigue en la casilla; debe desaparecer.",
      en: 'I pointed at a tower and pressed X, but its "tower" object is still on the tile; it should go.',
    });
  }
}

const removesTheTower: Check = async (start) => {
  const stage = await Stage.open(start);
  const { game } = stage;
  const [dummy] = await stage.gather(1);
  const towers = await buildThree(stage);
  const [first, sold, last] = towers;

  await sellAt(stage, sold.spot, false);
  await sellAt(stage, routeOf(game)[1]);
  await sellAt(stage, { x: first.spot.x - 32, y: first.spot.y });
  if (towers.some(({ spot }) => !towerOn(game, spot))) {
    fail({
      es: "Desapareció una torre sin que yo pulsara X sobre ella. En una casilla vacía, X no debe hacer nada.",
      en: "A tower went away although I had not pressed X on it. On an empty tile, X should do nothing.",
    });
  }

  // It is sold in the middle of a fight, as towers are.
  stage.arrange([[dummy, stage.beside(sold)]]);
  await game.step(2);
  await sellAt(stage, sold.spot);
  await expectGone(stage, sold, [first, last]);
  const stillShoots = await stage.alone(sold.tower, () => {
    stage.arrange([[dummy, stage.beside(sold)]]);
    return stage.isHurt(dummy, 3);
  });
  if (stillShoots) {
    fail({
      es: "La torre vendida sigue hiriendo a los enemigos que pasan a su lado; debe dejar de disparar.",
      en: "The tower that was sold still hurts enemies beside it; it should stop shooting.",
    });
  }
  if (!isFree(game, sold.spot) || !(await stage.tryToBuild(first.kind, sold.spot, RICH))) {
    fail({
      es: "No pude construir otra torre donde estaba la vendida; la casilla debe quedar libre.",
      en: "I could not build another tower where the sold one stood; the tile should be free again.",
    });
  }
  await sellAt(stage, first.spot);
  await expectGone(stage, first, [sold, last]);
  return {
    es: "La torre señalada desapareció, dejó de disparar y su casilla quedó libre. Las demás siguieron en su sitio.",
    en: "The tower under the pointer went, stopped shooting and left its tile free. The others stayed.",
  };
};

interface Sale {
  cost: number;
  coins: number;
  score: number;
}

/** Sells an archer and a cannon, each with the other's button chosen, and then an empty tile. */
async function sellEach(start: Start, acting: boolean): Promise<Sale[]> {
  const stage = await Stage.open(start);
  const { game } = stage;
  await stage.gather(1);
  const [archer, cannon, kept] = await buildThree(stage);
  const sales: Sale[] = [];
  for (const [sold, other] of [
    [archer, cannon],
    [cannon, archer],
    [cannon, archer],
  ]) {
    await selectKind(game, other.kind);
    const { score } = stateOf(game);
    const { cost } = towerKinds(game)[sold.kind];
    const coins = await stage.coinsMoved(PURSES[sales.length], async () => {
      await sellAt(stage, sold.spot, acting);
      await game.wait(1.5);
    });
    if (acting) await expectGone(stage, sold, [kept]);
    if (towerKinds(game)[sold.kind].cost < cost) {
      fail({
        es: "Al vender una torre bajó su precio en la barra. No cambies tower.kind.cost: lo comparten todas las de su tipo.",
        en: "Selling a tower lowered its price in the bar. Do not change tower.kind.cost: all towers of a kind share it.",
      });
    }
    sales.push({ cost, coins, score: stateOf(game).score - score });
  }
  return sales;
}

/** An odd price may be rounded either way. */
const isHalf = (coins: number, cost: number): boolean => Math.abs(coins - cost / 2) <= 0.51;

const paysHalf: Check = async (start) => {
  const { control, real } = await withControl(start, sellEach);
  const [archer, cannon, nothing] = real.map(({ cost, coins, score }, index) => ({
    cost,
    coins: coins - control[index].coins,
    score: score - control[index].score,
  }));
  const sales = [archer, cannon];
  if (sales.every(({ cost, coins }, index) => isHalf(PURSES[index] + coins, cost))) {
    fail({
      es: "Después de vender solo me queda la mitad del precio, tenga las monedas que tenga. Debe sumarse: usa += y no =.",
      en: "After a sale I am left with just half the price, however many coins I had. It should be added: use += and not =.",
    });
  }
  for (const [index, { cost, coins }] of sales.entries()) {
    if (isHalf(coins, cost)) continue;
    const [got, half] = [figure(coins), figure(cost / 2)];
    fail({
      es: `Con ${PURSES[index]} monedas, vendí una torre que cuesta ${cost} y recibí ${got.es} monedas; debo recibir la mitad del precio de esa torre: ${half.es}.`,
      en: `With ${PURSES[index]} coins, I sold a tower that costs ${cost} and got ${got.en} coins; I should get half of that tower's price: ${half.en}.`,
    });
  }
  if (Math.abs(nothing.coins) > 0.01) {
    const got = figure(nothing.coins);
    fail({
      es: `Pulsé X otra vez en la casilla ya vacía y recibí ${got.es} monedas; sin torre no hay nada que vender.`,
      en: `I pressed X again on the empty tile and got ${got.en} coins; with no tower there is nothing to sell.`,
    });
  }
  if (archer.score + cannon.score > 0.01) {
    fail({
      es: "Vender también suma puntos, así que se podrían ganar comprando y vendiendo. Debe subir state.coins, pero no state.score.",
      en: "Selling adds to the score too, so buying and selling would win points. It should raise state.coins, but not state.score.",
    });
  }
  const [one, other] = [figure(archer.coins), figure(cannon.coins)];
  return {
    es: `Vendí torres de ${archer.cost} y de ${cannon.cost} monedas, y recibí ${one.es} y ${other.es}. La casilla vacía no dio nada.`,
    en: `I sold towers of ${archer.cost} and ${cannon.cost} coins, and got ${one.en} and ${other.en}. The empty tile gave nothing.`,
  };
};

export const steps: Check[] = [removesTheTower, paysHalf];
