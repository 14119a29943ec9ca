// Checks play on levels of their own, so that what the student has painted does not matter.

import type { GameObj } from "kaplay";
import { fail, type Game, type Point, type Start } from "../play.ts";
import {
  FRAME,
  JUMP_KEY,
  levelOf,
  numberOf,
  playerOf,
  PRESS_FRAMES,
  pressJump,
  steer,
} from "./controls.ts";

/** Seconds. No jump that a game can use takes longer to turn round or to land. */
export const LONGEST_JUMP = 8;
/** Seconds in which a lost life leads to the next one. */
export const LONGEST_RESPAWN = 3;
/** Counting stops here: this many jumps in a row means that there is no limit. */
export const MANY_JUMPS = 5;
/** Seconds between the presses of someone who jumps again at leisure. */
const LEISURE = 0.25;
/** Seconds on the ground after which the player is at rest. */
const STANDING = 0.3;
/** Frames. A player may crouch for this long between the press and the take-off. */
const LONGEST_WIND_UP = 30;

const SKY = ".".repeat(20);
export const sky = (rows: number): string[] => Array.from({ length: rows }, () => SKY);

/** A ledge with room for any jump above it, a drop of more than a second beside it, and a roof apart. */
export const LEDGE = [
  ...sky(12),
  "..........@.........",
  "........=====.......",
  "===.................",
  ...sky(50),
  "====================",
];

export class Arena {
  readonly game: Game;
  readonly player: GameObj;
  readonly tile: number;
  /** Where each enemy was when the level had just been built. */
  readonly enemies: Map<GameObj, Point>;
  /** The frames by which the last jump from the ground came after its press. */
  windUp = 0;
  /** The speed upwards that the last press gave, or 0 if the player did not jump. */
  takeOff = 0;
  private home: Point = { x: 0, y: 0 };

  private constructor(game: Game) {
    [this.game, this.player, this.tile] = [game, playerOf(game), numberOf(game, "TILE")];
    this.enemies = new Map(game.all("enemy").map((enemy) => [enemy, { ...enemy.pos }]));
  }

  static async open(start: Start, rows: string[]): Promise<Arena> {
    const game = await start();
    const level = levelOf(game);
    level.splice(0, level.length, ...rows);
    await game.go("game");
    return Arena.join(game);
  }

  /** Takes over a level that has just been built. */
  static async join(game: Game): Promise<Arena> {
    const arena = new Arena(game);
    await arena.settle();
    arena.home = arena.player.pos.clone();
    return arena;
  }

  /** Lets go of the keys, and waits until the player has stood for a moment. */
  async settle(): Promise<void> {
    const { game, player } = this;
    steer(game, 0);
    game.release(JUMP_KEY);
    // A game may remember a press that came just before a landing, and jump then.
    let landed = game.time;
    function hasStood(): boolean {
      if (!player.isGrounded()) landed = game.time;
      return game.time - landed >= STANDING;
    }
    if (!(await game.until(hasStood, LONGEST_JUMP))) {
      fail({
        es: `Esperé ${LONGEST_JUMP} s sin tocar nada, y el personaje no llegó a posarse en el suelo. ¿Hay muy poca gravedad, o salta solo?`,
        en: `I waited ${LONGEST_JUMP} s without touching anything, and the player never came to stand on the ground. Is there too little gravity, or does it jump by itself?`,
      });
    }
  }

  put({ x, y }: Point): void {
    this.player.pos = this.game.k.vec2(x, y);
  }

  /** Puts the player under the level, as a fall into a pit does. */
  dropOut(): void {
    this.put({ x: this.tile, y: (levelOf(this.game).length + 3) * this.tile });
  }

  /** Drops the player where it began, to spare the wait for a long fall. */
  async goHome(): Promise<void> {
    this.put({ x: this.home.x, y: this.home.y - 4 });
    this.player.vel = this.game.k.vec2(0, 0);
    await this.game.step();
    await this.settle();
  }

  /** Presses the key, and says whether the player jumped. */
  async jumps(): Promise<boolean> {
    this.takeOff = await pressJump(this.game, this.player, this.windUp);
    return this.takeOff > 0;
  }

  async jumpOffGround(): Promise<void> {
    const { game, player } = this;
    const pressed = game.time;
    this.takeOff = await pressJump(game, player, LONGEST_WIND_UP);
    if (this.takeOff > 0) {
      const frames = Math.round((game.time - pressed) / FRAME);
      this.windUp = frames > PRESS_FRAMES ? frames - 1 : 0;
      return;
    }
    fail({
      es: "Pulsé Espacio con el personaje en el suelo, y no saltó; desde el suelo debe poder saltar siempre.",
      en: "I pressed Space with the player on the ground, and it did not jump; from the ground it always should.",
    });
  }

  /** Waits for the top of the jump, and gives the pixels that the player rose meanwhile. */
  async rise(): Promise<number> {
    const { game, player } = this;
    const from: number = player.pos.y;
    let top = from;
    await game.until(() => {
      top = Math.min(top, player.pos.y);
      return player.vel.y >= 0;
    }, LONGEST_JUMP);
    return from - top;
  }

  /** Presses again at the top of each jump, and gives how many more the player made in the air. */
  async countAirJumps(): Promise<number> {
    const { game, player } = this;
    let count = 0;
    while (count < MANY_JUMPS) {
      const pressed = game.time;
      await this.rise();
      game.release(JUMP_KEY);
      await game.until(() => player.isGrounded(), Math.max(FRAME, pressed + LEISURE - game.time));
      if (player.isGrounded() || !(await this.jumps())) break;
      count += 1;
    }
    return count;
  }

  /** Runs left (-1) or right (1), and stops in the first frame with no ground under the player. */
  async runOff(direction: number): Promise<void> {
    const { game, player } = this;
    steer(game, direction);
    const left = await game.until(() => !player.isGrounded(), 10);
    steer(game, 0);
    if (left) return;
    fail({
      es: "Mantuve pulsada una flecha 10 s, y el personaje no llegó a salir de una plataforma pequeña; debe poder correr y caerse.",
      en: "I held an arrow key for 10 s, and the player never left a small platform; it should be able to run and fall off.",
    });
  }
}
