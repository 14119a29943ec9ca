import type { GameObj } from "kaplay";
import { fail, type Check, type Picture, type Point, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { distance, stateOf, towerKinds } from "../../controls.ts";
import { around, FRAME, RICH, rounded, Stage, STURDY } from "../../stage.ts";

/** Where a tower waits while another is measured. */
const STOREROOM: Point = { x: 5000, y: 5000 };
const SECOND_SPOT: Point = { x: 80, y: 280 };
/** Over the bar, the pointer draws nothing on the field. */
const POINTER_REST: Point = { x: 4, y: 4 };
/** How far from a tower's middle its mark may be, in pixels. */
const BESIDE = 32;

interface Strength {
  damage: number;
  /** Seconds between hits. */
  reload: number;
  /** Whether it hits an enemy just beyond a new tower's range. */
  reachesFurther: boolean;
}

interface Shop {
  stage: Stage;
  dummy: GameObj;
  tower: GameObj;
  range: number;
  /** What the tower could do when it was new. */
  fresh: Strength;
}

/** What a tower does to an enemy, with every other tower out of the way. */
async function strengthOf(shop: Omit<Shop, "fresh">, tower: GameObj): Promise<Strength> {
  const { stage, dummy, range } = shop;
  const { game } = stage;
  const others = game.all("tower").filter((other) => other !== tower);
  const homes = others.map((other) => other.pos);
  for (const other of others) other.pos = game.k.vec2(STOREROOM.x, STOREROOM.y);

  const nextHit = (seconds: number): Promise<boolean> => {
    dummy.health = STURDY;
    return stage.until(() => dummy.health < STURDY, seconds);
  };
  stage.arrange([[dummy, around(tower.pos, range / 2)]]);
  const hitOnce = await nextHit(6);
  const firstHitAt = game.time;
  if (!hitOnce || !(await nextHit(6))) {
    fail({
      es: "La torre pasó 6 s sin herir a un enemigo que tenía al lado; debe seguir disparando.",
      en: "The tower went 6 s without hurting an enemy right beside it; it should keep shooting.",
    });
  }
  const damage = STURDY - dummy.health;
  const reload = game.time - firstHitAt;

  // The enemy takes one step off its mark before the tower looks.
  const justOutside = range + stage.speedOf(dummy) * FRAME + 1;
  stage.arrange([[dummy, around(tower.pos, justOutside)]]);
  const reachesFurther = await nextHit(reload + 1);

  stage.arrange([]);
  others.forEach((other, index) => (other.pos = homes[index]));
  return { damage, reload, reachesFurther };
}

/** How `now` is better than `before`, if it is. */
function gain(before: Strength, now: Strength): Text | undefined {
  if (now.damage > before.damage + 0.001) {
    const [from, to] = [rounded(before.damage), rounded(now.damage)];
    return { es: `su daño subió de ${from} a ${to}`, en: `its damage rose from ${from} to ${to}` };
  }
  if (now.reachesFurther && !before.reachesFurther) {
    return { es: "su alcance creció", en: "its range grew" };
  }
  if (now.reload < before.reload - 2.5 * FRAME) {
    return { es: "pasó a disparar más rápido", en: "it began to shoot faster" };
  }
  return undefined;
}

async function openShop(start: Start): Promise<Shop> {
  const stage = await Stage.open(start);
  const kind = towerKinds(stage.game)[stage.archer()];
  const [dummy] = await stage.gather(1);
  const { cost, range, damage } = kind;
  const tower = await stage.build(stage.archer());
  const paid = RICH - stateOf(stage.game).coins;
  const fresh = await strengthOf({ stage, dummy, tower, range }, tower);
  if (paid > cost && (fresh.reachesFurther || fresh.damage > (damage ?? Infinity))) {
    fail({
      es: `El clic que construye la torre también la mejora: costó ${paid} monedas en vez de ${cost}. La mejora debe necesitar otro clic.`,
      en: `The click that builds the tower also upgrades it: it cost ${paid} coins instead of ${cost}. An upgrade should take another click.`,
    });
  }
  return { stage, dummy, tower, range, fresh };
}

/** Clicks the tower with this many coins, and gives the coins that are left. */
async function clickWith({ stage, tower }: Shop, coins: number): Promise<number> {
  const { game } = stage;
  const towers = game.all("tower").length;
  stateOf(game).coins = coins;
  await game.click({ x: tower.pos.x, y: tower.pos.y });
  await stage.wait(0.2);
  if (game.all("tower").length > towers) {
    fail({
      es: "El clic construyó otra torre encima de la primera; debe mejorar la que ya está.",
      en: "The click built another tower on top of the first; it should upgrade the one that is there.",
    });
  }
  const left: unknown = game.exported<{ coins: unknown }>("state").coins;
  if (typeof left === "number" && Number.isFinite(left)) return left;
  fail({
    es: `Tras el clic, state.coins vale ${String(left)}; debe ser un número. ¿Tiene valor el precio?`,
    en: `After the click, state.coins is ${String(left)}; it should be a number. Does the price have a value?`,
  });
}

/** An upgrade may replace a tower with a better one on the same tile. */
function standing({ stage, tower }: Shop): GameObj {
  return stage.game.all("tower").find((other) => distance(other.pos, tower.pos) < 1) ?? tower;
}

async function gainOf(shop: Shop, tower = standing(shop)): Promise<Text | undefined> {
  return gain(shop.fresh, await strengthOf(shop, tower));
}

async function buyUpgrade(shop: Shop): Promise<{ price: number; gained: Text }> {
  const price = RICH - (await clickWith(shop, RICH));
  const gained = await gainOf(shop);
  if (gained && price > 0) return { price, gained };
  if (gained) {
    fail({
      es: `Hice clic en una torre y ${gained.es}, pero las monedas no bajaron; la mejora debe costar algo.`,
      en: `I clicked a tower and ${gained.en}, but the coins did not fall; an upgrade should cost something.`,
    });
  }
  if (price > 0) {
    fail({
      es: `El clic costó ${price} monedas, pero la torre no es más fuerte que antes; debe hacer más daño o llegar más lejos.`,
      en: `The click cost ${price} coins, but the tower is no stronger than before; it should do more damage or reach further.`,
    });
  }
  fail({
    es: `Hice clic en una torre con ${RICH} monedas y no pasó nada; debe cobrar la mejora y ganar daño o alcance.`,
    en: `I clicked a tower with ${RICH} coins and nothing happened; it should charge for an upgrade and gain damage or range.`,
  });
}

const buysStrength: Check = async (start) => {
  const shop = await openShop(start);
  const neighbour = await shop.stage.build(shop.stage.archer(), SECOND_SPOT);
  const { price, gained } = await buyUpgrade(shop);
  const spread = await gainOf(shop, neighbour);
  if (spread) {
    fail({
      es: `Otra torre mejoró también (${spread.es}); solo debe mejorar la que recibe el clic.`,
      en: `Another tower improved as well (${spread.en}); only the one that was clicked should.`,
    });
  }
  return {
    es: `Un clic en la torre costó ${price} monedas y ${gained.es}. La otra torre siguió igual.`,
    en: `A click on the tower cost ${price} coins and ${gained.en}. The other tower stayed as it was.`,
  };
};

const needsTheCoins: Check = async (start) => {
  const { price } = await buyUpgrade(await openShop(start));
  // A new game, because a second upgrade may have another price.
  const shop = await openShop(start);
  for (const coins of new Set([0, Math.ceil(price) - 1])) {
    const left = await clickWith(shop, coins);
    if (left !== coins) {
      fail({
        es: `La mejora cuesta ${price}. Con ${coins} monedas, un clic me dejó con ${left}; si no alcanzan, no debe pasar nada.`,
        en: `The upgrade costs ${price}. With ${coins} coins, a click left me with ${left}; without enough, nothing should happen.`,
      });
    }
    const gained = await gainOf(shop);
    if (gained) {
      fail({
        es: `Con ${coins} monedas la torre mejoró sin pagar (${gained.es}); si no alcanzan, no debe pasar nada.`,
        en: `With ${coins} coins the tower improved without paying (${gained.en}); without enough, nothing should happen.`,
      });
    }
  }
  if ((await clickWith(shop, price)) !== 0 || !(await gainOf(shop))) {
    fail({
      es: `Con exactamente ${price} monedas no pude comprar una mejora que cuesta ${price}; deben bastar.`,
      en: `With exactly ${price} coins I could not buy an upgrade that costs ${price}; that should be enough.`,
    });
  }
  return {
    es: `Con menos de ${price} monedas no pasó nada; con ${price} justas, la torre mejoró.`,
    en: `With fewer than ${price} coins nothing happened; with exactly ${price}, the tower improved.`,
  };
};

/** The field at rest: the same coins every time, no pointer, and any flash over. */
async function portrait(stage: Stage): Promise<Picture> {
  stateOf(stage.game).coins = RICH;
  stage.game.point(POINTER_REST);
  await stage.wait(2);
  return stage.game.look();
}

function looksDifferent(before: Picture, after: Picture, at: Point): boolean {
  const box = { x: at.x - BESIDE, y: at.y - BESIDE, width: 2 * BESIDE, height: 2 * BESIDE };
  // Letters are only boxes in a picture, so a 1 that became a 2 shows in the texts alone.
  const labels = (picture: Picture): string =>
    picture.texts
      .filter(({ box: text }) => text.x < box.x + box.width && box.x < text.x + text.width)
      .filter(({ box: text }) => text.y < box.y + box.height && box.y < text.y + text.height)
      .map(({ text }) => text)
      .join("\n");
  return labels(before) !== labels(after) || before.differences(after, box).length >= 3;
}

const showsItsLevel: Check = async (start) => {
  const shop = await openShop(start);
  const { stage, tower } = shop;
  const neighbour = await stage.build(stage.archer(), SECOND_SPOT);
  // Both pictures are taken before the tower shoots again and turns its barrel.
  const before = await portrait(stage);
  const price = RICH - (await clickWith(shop, RICH));
  const after = await portrait(stage);
  // Without a real upgrade, the first step's message is the useful one.
  if (price <= 0 || !(await gainOf(shop))) await buyUpgrade(await openShop(start));

  if (!looksDifferent(before, after, tower.pos)) {
    fail({
      es: "Con el puntero lejos, la torre mejorada se ve igual que antes; debe notarse en ella o justo a su lado.",
      en: "With the pointer away, the upgraded tower looks the same as before; the upgrade should show on it or right beside it.",
    });
  }
  if (looksDifferent(before, after, neighbour.pos)) {
    fail({
      es: "También cambió de aspecto una torre sin mejorar; solo debe cambiar la mejorada.",
      en: "A tower with no upgrade changed its look as well; only the upgraded one should.",
    });
  }
  return {
    es: "La torre mejorada se ve distinta, y la otra sigue igual.",
    en: "The upgraded tower looks different, and the other one is unchanged.",
  };
};

export const steps: Check[] = [buysStrength, needsTheCoins, showsItsLevel];
