// Step 3: an upgraded tower shows it.

import { boxAround, film, markBetween, type Film } from "../../../marks.ts";
import { withControl } from "../../../measure.ts";
import { fail, type Check, type Picture, type Point, type Start } from "../../../play.ts";
import { stateOf } from "../../controls.ts";
import { fighters, PLOTS, POINTER_REST, RICH } from "../../stage.ts";
import { learnPrice, MANY_UPGRADES, openShop, pay } from "./shop.ts";

/** How far from a tower's middle its mark may be, in pixels. */
const BESIDE = 32;
const SECONDS_MARKED = 20;
/** For a fifth tower, away from the other four. */
const SPARE_PLOT: Point = { x: 560, y: 216 };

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

export const showsItsLevel: Check = async (start) => {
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
