// Checks hold enemies where they want them, so that the path and the waves do not matter.

import type { GameObj } from "kaplay";
import { fail, type Game, type Point, type Start } from "../play.ts";
import {
  distance,
  enterGame,
  freeSpots,
  hasNumbers,
  selectKind,
  stateOf,
  towerKinds,
} from "./controls.ts";

export const FRAME = 1 / 60;
/** Enough for any purchase. */
export const RICH = 5000;
/** Enough to outlive any check. */
export const STURDY = 100_000;
/** Beyond every tower's reach, on the side that enemies come from. */
export const BACKSTAGE: Point = { x: -3000, y: 120 };

/** For messages: at most one decimal. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

export function around(center: Point, radius: number, degrees = 0): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: center.x + radius * Math.cos(angle), y: center.y + radius * Math.sin(angle) };
}

export function enemiesOf(game: Game): GameObj[] {
  const enemies = game.all("enemy");
  for (const enemy of enemies) {
    if (hasNumbers(enemy, "health") && hasNumbers(enemy.pos, "x", "y")) continue;
    const seen = `health = ${String(enemy.health)}, pos = ${String(enemy.pos)}`;
    fail({
      es: `Un enemigo tiene ${seen}; deben ser un número y una posición. ¿Falta algún valor en una cuenta?`,
      en: `An enemy has ${seen}; they should be a number and a position. Is a value missing from a calculation?`,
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

export class Stage {
  readonly game: Game;
  private marks = new Map<GameObj, Point>();

  private constructor(game: Game) {
    this.game = game;
  }

  static async open(start: Start): Promise<Stage> {
    const game = await start();
    await enterGame(game);
    return new Stage(game);
  }

  /** From now on these enemies start every frame on their marks, and all others backstage. */
  arrange(marks: [enemy: GameObj, mark: Point][]): void {
    this.marks = new Map(marks);
    // A bullet on its way belongs to the arrangement before.
    for (const bullet of this.game.all("bullet")) bullet.destroy();
  }

  async step(): Promise<void> {
    for (const enemy of enemiesOf(this.game)) {
      const mark = this.marks.get(enemy) ?? BACKSTAGE;
      enemy.pos = this.game.k.vec2(mark.x, mark.y);
    }
    await this.game.step();
  }

  async until(condition: () => boolean, seconds: number): Promise<boolean> {
    for (let waited = 0; waited < seconds; waited += FRAME) {
      await this.step();
      if (condition()) return true;
    }
    return false;
  }

  async wait(seconds: number): Promise<void> {
    await this.until(() => false, seconds);
  }

  /** How fast an enemy walked off its mark in the last frame, in pixels a second. */
  speedOf(enemy: GameObj): number {
    return distance(enemy.pos, this.marks.get(enemy) ?? BACKSTAGE) / FRAME;
  }

  /** Calls waves until one has brought this many enemies, and makes them sturdy. */
  async gather(count: number): Promise<GameObj[]> {
    const { game } = this;
    for (let wave = 1; wave <= 6 && game.scene === "game"; wave++) {
      await game.press("space");
      if (await this.until(() => game.all("enemy").length >= count, count * 1.5 + 2)) {
        const enemies = enemiesOf(game).slice(0, count);
        for (const enemy of enemies) Object.assign(enemy, { health: STURDY, maxHealth: STURDY });
        return enemies;
      }
      for (const enemy of enemiesOf(game)) enemy.health = 0;
      await this.wait(0.2);
    }
    noEnemies();
  }

  /** Buys a tower by clicking, on the free tile closest to `near`, starting from `RICH` coins. */
  async build(kind: number, near: Point = { x: 368, y: 200 }): Promise<GameObj> {
    const { game } = this;
    const spots = freeSpots(game).sort((a, b) => distance(a, near) - distance(b, near));
    const before = game.all("tower");
    stateOf(game).coins = RICH;
    await selectKind(game, kind);
    await game.click(spots[0] ?? near);
    const tower = game.all("tower").find((built) => !before.includes(built));
    if (tower && hasNumbers(tower.pos, "x", "y")) return tower;
    fail({
      es: `Con ${RICH} monedas hice clic en el botón de la torre ${kind + 1} y en una casilla libre, pero no apareció ningún objeto con la etiqueta «tower».`,
      en: `With ${RICH} coins I clicked the button of tower ${kind + 1} and then a free tile, but no object tagged "tower" appeared.`,
    });
  }

  /** The place in `TOWERS` of the first kind that does damage. */
  archer(): number {
    const index = towerKinds(this.game).findIndex((kind) => (kind.damage ?? 0) > 0);
    return Math.max(0, index);
  }
}
