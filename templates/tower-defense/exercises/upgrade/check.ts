import type { GameObj } from "kaplay";
import { boxAround, film, markBetween, type Film } from "../../../marks.ts";
import { clickIf, withControl } from "../../../measure.ts";
import { fail, figure, type Check, type Picture, type Point, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { routeOf, selectKind, stateOf, towerKinds } from "../../controls.ts";
import { fighters, PLOTS, POINTER_REST, RICH, Stage, towerOn, type Purchase } from "../../stage.ts";
import { gain, outputOf, strengthOf, type Strength } from "./strength.ts";

/** How far from a tower's middle its mark may be, in pixels. */
const BESIDE = 32;
const SECONDS_MARKED = 20;
/** Even, for a mark that each upgrade switches, and more than a short list of colours has. */
const MANY_UPGRADES = 4;
/** For a fifth tower, away from the other four. */
const SPARE_PLOT: Point = { x: 560, y: 216 };

/** A game with an archer to upgrade. */
interface Shop {
  stage: Stage;
  dummy: GameObj;
  archer: Purchase;
}

/** A tower, and what it could do when it was new. */
interface Measured extends Purchase {
  fresh: Strength;
}

async function openShop(start: Start): Promise<Shop> {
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

async function measure({ stage, dummy }: Shop, built: Purchase): Promise<Measured> {
  return { ...built, fresh: await strengthOf(stage, built, dummy) };
}

async function gainOf({ stage, dummy }: Shop, tower: Measured): Promise<Text | undefined> {
  return gain(tower.fresh, await strengthOf(stage, tower, dummy));
}

/** An upgrade may take a moment to be built, so a tower that was paid for is measured again. */
async function gainSoon(shop: Shop, tower: Measured): Promise<Text | undefined> {
  return (await gainOf(shop, tower)) ?? gainOf(shop, tower);
}

/** Clicks a tower with this many coins, and gives what it took of them. */
async function pay({ stage }: Shop, spot: Point, coins: number, acting = true): Promise<number> {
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

function expectBought(price: number, gained: Text | undefined, which: Text): Text {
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
async function learnPrice(start: Start): Promise<{ price: number; gained: Text; fresh: Strength }> {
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

const buysStrength: Check = async (start) => {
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

const needsTheCoins: Check = async (start) => {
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

/** An archer that is upgraded, one left alone, one refused and later upgraded often, and a cannon. */
const [UPGRADED, LEFT_ALONE, REFUSED, CANNON] = [0, 1, 2, 3];

interface Reels {
  spots: Point[];
  refused: boolean;
  soon: Film;
  late: Film;
  /** Of a new game, with a new tower where the upgraded one stood. */
  anew: Picture;
}

/** No tower shoots meanwhile, so none turns its barrel. */
async function filmUpgrade(start: Start, acting: boolean): Promise<Reels> {
  const shop = await openShop(start);
  const { stage, archer } = shop;
  const { game } = stage;
  const spots = [archer.spot];
  for (const plot of PLOTS.slice(1, 3)) spots.push((await stage.build(archer.kind, plot)).spot);
  spots.push((await stage.build(fighters(game)[1] ?? archer.kind, PLOTS[CANNON])).spot);
  async function filmAfter(seconds: number): Promise<Film> {
    game.point(POINTER_REST);
    await game.wait(seconds);
    return film(game, 2, 0.3);
  }
  const refused = (await pay(shop, spots[REFUSED], 0, acting)) <= 0;
  for (const tower of [CANNON, UPGRADED]) await pay(shop, spots[tower], RICH, acting);
  const soon = await filmAfter(1.5);
  // Neither a click that is refused nor a new tower may take the mark away.
  await pay(shop, spots[UPGRADED], 0, acting);
  await stage.tryToBuild(archer.kind, SPARE_PLOT, RICH);
  await game.wait(SECONDS_MARKED - 8.5);
  for (let time = 0; time < MANY_UPGRADES; time++) await pay(shop, spots[REFUSED], RICH, acting);
  // A sign that the next upgrade can be paid for is no mark.
  stateOf(game).coins = 0;
  const late = await filmAfter(2.5);
  await game.go("game");
  await stage.build(archer.kind, archer.spot);
  game.point(POINTER_REST);
  return { spots, refused, soon, late, anew: await game.look() };
}

const showsItsLevel: Check = async (start) => {
  await learnPrice(start);
  const { control, real } = await withControl(start, filmUpgrade);
  const [soon, late] = (["soon", "late"] as const).map((reel) =>
    real[reel].map(({ value }, index) => ({ picture: value, plain: control[reel][index].value })),
  );
  function shows(tower: number, { picture, plain }: (typeof soon)[number]): boolean {
    return markBetween(picture, [plain], boxAround(real.spots[tower], BESIDE)).visible;
  }
  /** Whether a tower looks marked in so many pictures. They are dear, so it stops once it knows. */
  function isMarked(tower: number, pairs: typeof soon, times: number): boolean {
    let missing = times;
    for (let index = 0; missing > 0 && missing <= pairs.length - index; index++) {
      if (shows(tower, pairs[index])) missing -= 1;
    }
    return missing === 0;
  }
  const sightings = late.filter((pair) => shows(UPGRADED, pair)).length;
  if (sightings < 2 && !isMarked(UPGRADED, soon, 2)) {
    fail({
      es: "Con el puntero lejos, la torre mejorada se ve igual que una sin mejorar; debe tener una marca que se vea bien, encima o justo a su lado.",
      en: "With the pointer away, the upgraded tower looks the same as one with no upgrade; it needs a mark that is easy to see, on it or right beside it.",
    });
  }
  if (sightings < 2) {
    fail({
      es: `La marca aparece, pero ${SECONDS_MARKED} s después, sin monedas, ya no está. Entretanto hice clic en esa torre sin poder pagar, construí otra y mejoré una tercera. Cada torre mejorada debe conservar la suya.`,
      en: `The mark appears, but ${SECONDS_MARKED} s later, with no coins left, it is gone. Meanwhile I clicked that tower when I could not pay, built another and upgraded a third. Each upgraded tower should keep its own.`,
    });
  }
  if (isMarked(LEFT_ALONE, late, sightings)) {
    fail({
      es: "También cambió de aspecto una torre sin mejorar; solo debe cambiar la mejorada.",
      en: "A tower with no upgrade changed its look as well; only the upgraded one should.",
    });
  }
  if (real.refused && isMarked(REFUSED, soon, sightings)) {
    fail({
      es: "Hice clic en una torre sin tener monedas, y también recibió la marca; solo deben tenerla las torres mejoradas.",
      en: "I clicked a tower with no coins, and it got the mark too; only upgraded towers should have it.",
    });
  }
  if (!isMarked(CANNON, [...soon, ...late], 2)) {
    fail({
      es: "La marca funciona en el primer tipo de torre, pero el segundo se ve igual con mejora que sin ella. Cada tipo tiene su propio daño, alcance y color: ¿sirve tu marca para todos?",
      en: "The mark works on the first kind of tower, but the second looks the same with an upgrade as without. Each kind has its own damage, range and colour: does your mark suit them all?",
    });
  }
  if (!isMarked(REFUSED, late, 1)) {
    fail({
      es: `Hice clic ${MANY_UPGRADES} veces en una torre para mejorarla, y se ve igual que una sin mejorar; debe conservar la marca.`,
      en: `I clicked a tower ${MANY_UPGRADES} times to upgrade it, and it looks the same as one with no upgrade; it should keep its mark.`,
    });
  }
  if (shows(UPGRADED, { picture: real.anew, plain: control.anew })) {
    fail({
      es: "En una partida nueva, una torre recién construida lleva la marca de la que estuvo en esa casilla; solo deben tenerla las torres mejoradas.",
      en: "In a new game, a tower that was just built has the mark of the one that stood on its tile; only upgraded towers should have it.",
    });
  }
  return {
    es: `La torre mejorada sigue marcada ${SECONDS_MARKED} s después, y las demás se ven igual.`,
    en: `The upgraded tower still has its mark ${SECONDS_MARKED} s later, and the others are unchanged.`,
  };
};

export const steps: Check[] = [buysStrength, needsTheCoins, showsItsLevel];
