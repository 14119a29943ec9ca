// Checks put the real ball where they need it, and let the student's code do the rest.

import type { GameObj } from "kaplay";
import { fail, type Game, type Point, type Start } from "../play.ts";
import { angleOf, isPoint, radiusOf, theBall, theBricks, thePaddle } from "./pieces.ts";

export const SPEED = 300;
export const UP: Point = { x: 0, y: -SPEED };
export const DOWN: Point = { x: 0, y: SPEED };
/** Pixels above the paddle: below the bricks, and clear of what is drawn on the paddle. */
const PARKING_HEIGHT = 60;

/** A level in play. Every ball that has not been let go waits in mid-air, touching nothing. */
export class Court {
  /** Where the paddle is held, if anywhere. */
  paddleX: number | undefined;
  /** Which balls the game may move as it likes. */
  isFree: (ball: GameObj) => boolean = () => false;
  /** While this is set, every other ball is free too. */
  holdsOnly: GameObj | undefined;
  /** An empty object, which goes when its scene does. */
  private witness: GameObj | undefined;
  private level: unknown;

  private constructor(readonly game: Game) {
    game.eachFrame(() => this.hold());
  }

  /** `level` counts from 0. */
  static async open(start: Start, level = 0): Promise<Court> {
    const court = new Court(await start());
    await court.startLevel(level);
    return court;
  }

  get paddle(): GameObj {
    return thePaddle(this.game);
  }

  get balls(): GameObj[] {
    return this.game.all("ball");
  }

  get middle(): number {
    return this.game.k.width() / 2;
  }

  /** Whether the level has ended, by a change of scene or by building the next one in place. */
  get isOver(): boolean {
    return !this.witness?.exists() || this.game.exports.level !== this.level;
  }

  async startLevel(index: number): Promise<void> {
    await this.game.go("game", index, 0, 3);
    await this.enterLevel();
  }

  /** Takes the level that the game is in now as the one in play. */
  async enterLevel(): Promise<void> {
    const { game } = this;
    this.witness = game.k.add([]);
    this.level = game.exports.level;
    this.paddleX = undefined;
    this.park();
    // A level may be built after a countdown.
    await game.until(() => this.isOver || theBricks(game).length > 0, 4);
  }

  park(): void {
    this.isFree = () => false;
  }

  /** Lets one ball go, and parks the others. */
  throw(from: Point, velocity: Point, ball = theBall(this.game)): GameObj {
    this.isFree = (other) => other === ball;
    this.place(ball, from, velocity);
    return ball;
  }

  place(ball: GameObj, at: Point, velocity: Point): void {
    ball.stuck = false;
    ball.pos = this.game.k.vec2(at.x, at.y);
    ball.vel = this.game.k.vec2(velocity.x, velocity.y);
  }

  async centerPaddle(): Promise<void> {
    this.paddleX = this.middle;
    await this.game.step(2);
  }

  /** Drops a ball `offset` pixels right of the paddle's middle: its angle, or null if it misses. */
  async dropOnPaddle(offset: number, ball = theBall(this.game)): Promise<number | null> {
    const { pos, height = 0 } = this.paddle;
    const floor = pos.y;
    this.throw({ x: pos.x + offset, y: floor - radiusOf(ball) - height / 2 - 4 }, DOWN, ball);
    let angle: number | null = null;
    for (let frame = 0; frame < 20 && ball.pos.y < floor && angle === null; frame++) {
      await this.game.step();
      theBall(this.game);
      // A breeze turns a falling ball a little; a very wide bounce sends it downwards.
      if (ball.vel.y <= 0 || Math.abs(angleOf(ball.vel)) < 170) angle = angleOf(ball.vel);
    }
    this.park();
    return angle;
  }

  /** Hits one brick until it breaks, and says whether it did. `velY` slants the throw. */
  async smash(brick: GameObj, ball?: GameObj, velY = 0): Promise<boolean> {
    for (let frame = 0; frame < 24 && brick.exists() && !this.isOver; frame++) {
      // Throws at a brick that is only fading away would break its neighbours.
      if (!brick.is("brick") || (frame >= 12 && brick.hits <= 0)) break;
      // Sideways, since bricks are wide: a step up or down would reach the next row. Later tries
      // are off-centre, for a ball so big that it touches the next row anyway.
      const shift = frame < 12 ? 0 : (frame % 2 === 0 ? 1 : -1) * radiusOf(theBall(this.game));
      this.throw({ x: brick.pos.x, y: brick.pos.y + shift }, { x: SPEED, y: velY }, ball);
      await this.game.step();
    }
    this.park();
    // A brick may shrink or fade before it goes.
    return !brick.exists() || this.game.until(() => !brick.exists(), brick.hits <= 0 ? 1 : 0);
  }

  /** The level's bricks in a random order, but for a few that keep it from ending. */
  bricksToBreak(spared = 1): GameObj[] {
    const bricks = theBricks(this.game).map((brick) => ({ brick, turn: this.game.random() }));
    const shuffled = bricks.sort((a, b) => a.turn - b.turn).map(({ brick }) => brick);
    // Steel does not keep a level going, and it is the odd kind out.
    const kindOf = (brick: GameObj): string => `${brick.tags} ${brick.hits > 9}`;
    const kinds = shuffled.map(kindOf);
    const isPlain = (brick: GameObj): boolean =>
      kinds.filter((kind) => kind === kindOf(brick)).length * 2 >= kinds.length;
    const spare = shuffled.filter(isPlain).slice(0, spared);
    return shuffled.filter((brick) => !spare.includes(brick));
  }

  private hold(): void {
    const { game, paddleX } = this;
    const [paddle] = game.all("paddle");
    if (this.isOver || !isPoint(paddle?.pos)) return;
    if (paddleX !== undefined) {
      // Both, for a paddle that glides towards the pointer or obeys only the keys.
      game.point({ x: paddleX, y: paddle.pos.y });
      paddle.pos.x = paddleX;
    }
    for (const [index, ball] of this.balls.entries()) {
      const x = this.middle + (index % 4) * 60 - 30;
      if (this.isFree(ball) || (this.holdsOnly ?? ball) !== ball) continue;
      this.place(ball, { x, y: paddle.pos.y - PARKING_HEIGHT }, UP);
    }
  }
}

/** The game's `LEVELS`. */
export function levelsOf(game: Game): string[][] {
  const levels = game.exported<unknown>("LEVELS");
  const isLevel = (rows: unknown): boolean =>
    Array.isArray(rows) && rows.every((row) => typeof row === "string");
  if (!Array.isArray(levels) || levels.length === 0 || !levels.every(isLevel)) {
    fail({
      es: "En LEVELS hay algo que no es un nivel. Cada nivel es una lista de textos, entre sus propios corchetes.",
      en: "Something in LEVELS is not a level. Each level is a list of strings, inside its own square brackets.",
    });
  }
  return levels;
}
