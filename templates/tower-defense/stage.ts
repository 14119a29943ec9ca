// Checks hold enemies where they want them, so that the path and the waves do not matter.

import type { GameObj } from "kaplay";
import { fail, type Game, type Point, type Start } from "../play.ts";
import {
  distance,
  enterGame,
  hasNumbers,
  isFree,
  routeOf,
  selectKind,
  stateOf,
  tileSpots,
  towerKinds,
} from "./controls.ts";

export const FRAME = 1 / 60;
/** Enough for any purchase. */
export const RICH = 5000;
/** Enough to outlive any check. */
export const STURDY = 100_000;
/** A speed is the mean of this many frames: an enemy may be slowed by skipping some. */
export const FRAMES_TIMED = 6;
/** Places for towers, so far apart that what is drawn round one does not touch another. */
export const PLOTS: Point[] = [
  { x: 368, y: 216 },
  { x: 48, y: 312 },
  { x: 592, y: 88 },
  { x: 208, y: 56 },
];
/** Over the bar, the pointer draws nothing on the field. */
export const POINTER_REST: Point = { x: 4, y: 4 };
/** Beyond every tower's reach, on the side that enemies come from. */
const BACKSTAGE: Point = { x: -3000, y: 120 };
/** Where a tower waits while another is measured. */
const STOREROOM: Point = { x: 5000, y: 5000 };

export function around(center: Point, radius: number, degrees = 0): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: center.x + radius * Math.cos(angle), y: center.y + radius * Math.sin(angle) };
}

export function enemiesOf(game: Game): GameObj[] {
  const enemies = game.all("enemy");
  for (const enemy of enemies) {
    if (hasNumbers(enemy, "health") && hasNumbers(enemy.pos, "x", "y")) continue;
    const [seen, wanted] = hasNumbers(enemy, "health")
      ? ["pos = NaN", { es: "una posición", en: "a position" }]
      : [`health = ${String(enemy.health)}`, { es: "un número", en: "a number" }];
    fail({
      es: `Un enemigo tiene ${seen}, y debe ser ${wanted.es}. ¿Falta algún valor en una cuenta?`,
      en: `An enemy has ${seen}, and it should be ${wanted.en}. Is a value missing from a calculation?`,
    });
  }
  return enemies;
}

export function noEnemies(): never {
  fail({
    es: "Llamé a las oleadas con Espacio, pero no salieron suficientes objetos con la etiqueta «enemy».",
    en: 'I called the waves with Space, but too few objects tagged "enemy" came out.',
  });
}

/** The places in `TOWERS` of the kinds that do damage. The first stands for the archer. */
export function fighters(game: Game): number[] {
  const found = towerKinds(game).flatMap((kind, index) => ((kind.damage ?? 0) > 0 ? [index] : []));
  return found.length > 0 ? found : [0];
}

export function towerOn(game: Game, spot: Point): GameObj | undefined {
  return game.all("tower").find((tower) => distance(tower.pos, spot) < 12);
}

export interface Purchase {
  tower: GameObj;
  /** Its tile, and its place in `TOWERS`. */
  spot: Point;
  kind: number;
  paid: number;
}

/** Where an enemy began this frame, and its speed in the frames before. */
interface Track {
  from: Point;
  speeds: number[];
}

export class Stage {
  readonly game: Game;
  /** Lets the enemies walk the path again. */
  readonly release: () => void;
  private readonly route: Point[];
  private readonly tracks = new WeakMap<GameObj, Track>();
  private readonly loose = new WeakSet<GameObj>();
  private marks = new Map<GameObj, Point>();

  private constructor(game: Game) {
    this.game = game;
    this.route = routeOf(game);
    this.release = game.eachFrame(() => enemiesOf(game).forEach((enemy) => this.hold(enemy)));
  }

  static async open(start: Start): Promise<Stage> {
    const game = await start();
    await enterGame(game);
    return new Stage(game);
  }

  private hold(enemy: GameObj): void {
    if (this.loose.has(enemy)) return;
    const from = this.marks.get(enemy) ?? BACKSTAGE;
    this.tracks.set(enemy, { from, speeds: this.lastSpeeds(enemy).slice(1 - FRAMES_TIMED) });
    enemy.pos = this.game.k.vec2(from.x, from.y);
  }

  /** Only headway counts: a wobble adds nothing, and walking backwards is below zero. */
  private lastSpeeds(enemy: GameObj): number[] {
    const track = this.tracks.get(enemy);
    if (!track) return [];
    const { from } = track;
    const goal = this.route[enemy.corner] ?? this.route[1];
    const along =
      (enemy.pos.x - from.x) * (goal.x - from.x) + (enemy.pos.y - from.y) * (goal.y - from.y);
    return [...track.speeds, along / distance(from, goal) / FRAME];
  }

  /** How fast an enemy has just been walking off its mark, in pixels a second. */
  speedOf(enemy: GameObj): number {
    const speeds = this.lastSpeeds(enemy);
    return speeds.reduce((sum, speed) => sum + speed, 0) / speeds.length;
  }

  /** From now on these enemies start every frame on their marks, and all others backstage. */
  arrange(marks: [enemy: GameObj, mark: Point][]): void {
    this.marks = new Map(marks);
    // A bullet on its way belongs to the arrangement before.
    for (const bullet of this.game.all("bullet")) bullet.destroy();
  }

  /** Lets one enemy walk on from this point, while the others are still held. */
  letGo(enemy: GameObj, from: Point): void {
    this.loose.add(enemy);
    enemy.pos = this.game.k.vec2(from.x, from.y);
  }

  /** Calls waves until one, from `firstWave` on, has brought this many enemies. They are sturdy. */
  async gather(count: number, firstWave = 1): Promise<GameObj[]> {
    const { game } = this;
    const state = stateOf(game);
    // A game of a single wave has no later one.
    const lastWave = Number(game.constants.WAVES ?? firstWave);
    const gathered = (): boolean => game.all("enemy").length >= count;
    for (let tries = 0; tries < 6 && game.scene === "game"; tries++) {
      await game.press("space");
      const wanted = state.wave >= Math.min(firstWave, lastWave);
      if (wanted && (await game.until(gathered, count * 3 + 2))) {
        const enemies = enemiesOf(game).slice(0, count);
        for (const enemy of enemies) Object.assign(enemy, { health: STURDY, maxHealth: STURDY });
        return enemies;
      }
      await game.until(() => {
        for (const enemy of enemiesOf(game)) enemy.health = 0;
        return state.resting;
      }, 30);
    }
    noEnemies();
  }

  /**
   * What the coins gain or lose during `action`. Every frame begins with exactly `coins`, so
   * that income cannot top them up.
   */
  async coinsMoved(coins: number, action: () => Promise<void>): Promise<number> {
    const { game } = this;
    let moved = 0;
    function count(): void {
      const state = game.exported<{ coins: unknown }>("state");
      if (typeof state.coins === "string") {
        fail({
          es: "Ahora state.coins es un texto; debe ser un número. ¿Le sumas algo entre comillas, o el resultado de toFixed?",
          en: "Now state.coins is a text; it should be a number. Do you add something in quotes to it, or the result of toFixed?",
        });
      }
      if (typeof state.coins !== "number" || !Number.isFinite(state.coins)) {
        fail({
          es: `Ahora state.coins vale ${String(state.coins)}; debe ser un número. ¿Tiene valor el precio?`,
          en: `Now state.coins is ${String(state.coins)}; it should be a number. Does the price have a value?`,
        });
      }
      moved += state.coins - coins;
      state.coins = coins;
    }
    stateOf(game).coins = coins;
    const stop = game.eachFrame(count);
    await action();
    await game.wait(0.2);
    stop();
    count();
    return Math.round(moved * 1000) / 1000;
  }

  /** Clicks a kind's button and then the free tile closest to `near`. Undefined if nothing is built. */
  async tryToBuild(kind: number, near: Point, coins: number): Promise<Purchase | undefined> {
    const { game } = this;
    const tiles = tileSpots(game).sort((a, b) => distance(a, near) - distance(b, near));
    const spot = tiles.find((tile) => isFree(game, tile)) ?? near;
    const before = game.all("tower");
    await selectKind(game, kind);
    const paid = -(await this.coinsMoved(coins, () => game.click(spot)));
    const tower = game.all("tower").find((built) => !before.includes(built));
    return tower && hasNumbers(tower.pos, "x", "y") ? { tower, spot, kind, paid } : undefined;
  }

  async build(kind: number, near = PLOTS[0]): Promise<Purchase> {
    return (
      (await this.tryToBuild(kind, near, RICH)) ??
      fail({
        es: `Con ${RICH} monedas hice clic en el botón de la torre ${kind + 1} y en una casilla libre, pero no apareció ningún objeto con la etiqueta «tower».`,
        en: `With ${RICH} coins I clicked the button of tower ${kind + 1} and then a free tile, but no object tagged "tower" appeared.`,
      })
    );
  }

  /** Plays `trial` with every other tower out of the way, and then clears the stage. */
  async alone<Seen>(tower: GameObj, trial: () => Promise<Seen>): Promise<Seen> {
    const others = this.game.all("tower").filter((other) => other !== tower);
    const homes = others.map((other) => other.pos);
    for (const other of others) other.pos = this.game.k.vec2(STOREROOM.x, STOREROOM.y);
    const seen = await trial();
    this.arrange([]);
    others.forEach((other, index) => (other.pos = homes[index]));
    return seen;
  }

  /** A point well within a tower's range. */
  beside({ spot, kind }: Purchase): Point {
    return around(spot, towerKinds(this.game)[kind].range / 2);
  }

  /** Heals an enemy, and says whether it is hurt again within `seconds`. */
  isHurt(enemy: GameObj, seconds: number): Promise<boolean> {
    enemy.health = STURDY;
    return this.game.until(() => enemy.health < STURDY, seconds);
  }
}
