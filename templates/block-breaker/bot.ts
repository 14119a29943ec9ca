// A player with human limits: it reacts late, misjudges long flights, and has a hand that takes
// time to move. It aims at bricks, and learns from its own shots how wide the paddle sends them.

import type { GameObj } from "kaplay";
import { fail, type Bot, type Game, type Point } from "../play.ts";
import { angleOf, enterPlay, isPoint, radiusOf, theBall, theBricks, thePaddle } from "./pieces.ts";

const REACTION = 0.2; // seconds from seeing the ball to acting on it
const HAND_SPEED = 900; // pixels a second
const HAND_ERROR = 6; // pixels, as a standard deviation
const SIDEWAYS_ERROR = 0.12; // the same, for each pixel that the ball has yet to go sideways
const BOLDEST_IMPACT = 0.75; // it never aims with the very edge
const SERVE_DELAY = 0.5; // seconds
const PATIENCE = 12; // shots at one brick before it prefers others

/** What the player saw at one moment. */
interface Glance {
  pos: Point;
  vel: Point;
}

function gaussian(game: Game): number {
  return Math.sqrt(-2 * Math.log(1 - game.random())) * Math.cos(2 * Math.PI * game.random());
}

function limit(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}

function standardDeviation(values: number[]): number {
  if (values.length === 0) return 0;
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}

/** Where a ball heading for `x` really ends up, between two walls. */
function betweenWalls(x: number, left: number, right: number): number {
  const span = right - left;
  const along = Math.abs(x - left) % (2 * span);
  return left + (along > span ? 2 * span - along : along);
}

class Player {
  readonly bounceAngles: number[] = [];
  private readonly game: Game;
  private readonly shotsAt = new WeakMap<GameObj, number>();
  /** Its belief about the angle off the paddle's edge. */
  private edgeAngle = 45;
  private target: GameObj | undefined;
  private hand: number;
  private goal: number;
  private glance: Glance | undefined;
  private nextGlance = 0;
  private waitingSince: number | undefined;
  private wasFalling = false;

  constructor(game: Game) {
    this.game = game;
    this.hand = this.goal = thePaddle(game).pos.x;
  }

  /** Plays for one frame, or the few that a key press takes. */
  async act(paddle: GameObj, ball: GameObj): Promise<void> {
    if (ball.stuck) return this.serve();
    this.waitingSince = undefined;

    const falling = ball.vel.y > 0;
    if (this.wasFalling && !falling && ball.pos.y > paddle.pos.y - 40) this.learn(paddle, ball);
    this.wasFalling = falling;

    if (this.game.time >= this.nextGlance) {
      if (this.glance) this.goal = this.plan(this.glance, paddle, radiusOf(ball));
      this.glance = {
        pos: { x: ball.pos.x, y: ball.pos.y },
        vel: { x: ball.vel.x, y: ball.vel.y },
      };
      this.nextGlance = this.game.time + REACTION;
    }
    await this.moveHand(paddle);
  }

  private async serve(): Promise<void> {
    this.wasFalling = false;
    this.glance = undefined;
    this.waitingSince ??= this.game.time;
    if (this.game.time - this.waitingSince > 20) {
      fail({
        es: "El bot no consigue lanzar la pelota con la tecla Espacio.",
        en: "The bot cannot launch the ball with the Space key.",
      });
    }
    if (this.game.time - this.waitingSince < SERVE_DELAY) await this.game.step();
    else await this.game.press("space");
  }

  private learn(paddle: GameObj, ball: GameObj): void {
    const angle = angleOf(ball.vel);
    this.bounceAngles.push(angle);
    const impact = limit((ball.pos.x - paddle.pos.x) / (paddle.width / 2), 1);
    if (Math.abs(impact) > 0.2) this.edgeAngle = (this.edgeAngle + angle / impact) / 2;
    if (this.target) this.shotsAt.set(this.target, (this.shotsAt.get(this.target) ?? 0) + 1);
    this.target = undefined;
  }

  /** Where to put the paddle's middle. */
  private plan({ pos, vel }: Glance, paddle: GameObj, radius: number): number {
    const screen = this.game.k.width();
    if (vel.y <= 0) return (pos.x + screen / 2) / 2;

    const contactY = paddle.pos.y - (paddle.height ?? 0) / 2 - radius;
    const sideways = (vel.x * Math.max(0, contactY - pos.y)) / vel.y;
    const error = gaussian(this.game) * (HAND_ERROR + SIDEWAYS_ERROR * Math.abs(sideways));
    const landing = { x: betweenWalls(pos.x + sideways, radius, screen - radius), y: contactY };

    if (!this.target?.exists()) this.target = this.chooseBrick(landing);
    const wanted = this.target ? angleTo(landing, this.target) : 0;
    const impact = limit(wanted / (this.edgeAngle || 1), BOLDEST_IMPACT);
    return landing.x + error - (impact * paddle.width) / 2;
  }

  /** The easiest shot, among the bricks that have not proved hopeless. */
  private chooseBrick(from: Point): GameObj | undefined {
    let best: GameObj | undefined;
    let lowestCost = Infinity;
    for (const brick of theBricks(this.game)) {
      const givenUp = Math.floor((this.shotsAt.get(brick) ?? 0) / PATIENCE);
      const cost = Math.abs(angleTo(from, brick)) + 30 * this.game.random() + 200 * givenUp;
      if (cost < lowestCost) [best, lowestCost] = [brick, cost];
    }
    return best;
  }

  private async moveHand(paddle: GameObj): Promise<void> {
    const before = this.game.time;
    if (Math.abs(paddle.pos.x - this.hand) > 0.5)
      this.game.point({ x: this.hand, y: paddle.pos.y });
    await this.game.step();
    const moved = this.hand + limit(this.goal - this.hand, HAND_SPEED * (this.game.time - before));
    this.hand = Math.max(1, Math.min(this.game.k.width() - 1, moved));
  }
}

function angleTo(from: Point, brick: GameObj): number {
  return angleOf({ x: brick.pos.x - from.x, y: brick.pos.y - from.y });
}

/** With several balls in play, the one to turn to once the last has been sent back up. */
function lowestFalling(game: Game): GameObj | undefined {
  const falling = game.all("ball").filter(({ pos, vel }) => isPoint(pos) && vel?.y > 0);
  return falling.sort((a, b) => b.pos.y - a.pos.y)[0];
}

function exportedNumber(game: Game, name: string): number {
  const value = game.exported<unknown>(name);
  if (typeof value !== "number" || !Number.isFinite(value)) {
    fail({
      es: `El bot necesita que "${name}" sea un número.`,
      en: `The bot needs "${name}" to be a number.`,
    });
  }
  return value;
}

/** Without this, a paddle that it cannot move would only look like a very hard game. */
async function expectPaddleFollows(game: Game): Promise<void> {
  const paddle = thePaddle(game);
  const from = paddle.pos.x;
  const screen = game.k.width();
  if (paddle.width > screen - 40) return;
  const nudge = from < screen / 2 ? 20 : -20;
  const moved = (): boolean => {
    game.point({ x: from + nudge, y: paddle.pos.y });
    return !paddle.exists() || Math.abs(paddle.pos.x - from) > 1;
  };
  if (!(await game.until(moved, 1))) {
    fail({
      es: "El bot mueve la paleta con el puntero, y la paleta ya no lo sigue.",
      en: "The bot moves the paddle with the pointer, and the paddle no longer follows it.",
    });
  }
}

export const play: Bot = async (game) => {
  await enterPlay(game);
  await expectPaddleFollows(game);
  const player = new Player(game);
  const startedAt = game.time;
  exportedNumber(game, "score");
  let lives = exportedNumber(game, "lives");
  let livesLost = 0;
  let broken = 0;

  while (game.scene === "game") {
    const paddle = thePaddle(game);
    const bricks = theBricks(game);
    let standing = bricks;
    let ball = theBall(game);
    // One level: its paddle lasts as long as its scene does.
    while (paddle.exists()) {
      standing = standing.filter((brick) => brick.exists());
      if (!ball.exists() || !isPoint(ball.pos) || !isPoint(ball.vel)) ball = theBall(game);
      if (ball.vel.y < 0) ball = lowestFalling(game) ?? ball;
      await player.act(paddle, ball);
      const livesNow = exportedNumber(game, "lives");
      livesLost += Math.max(0, lives - livesNow);
      lives = livesNow;
    }
    // The scene takes every brick with it, so only `hits` tells of one that broke in the last frame.
    broken += bricks.length - standing.length + standing.filter((brick) => brick.hits <= 0).length;
  }

  const seconds = game.time - startedAt;
  const won = lives > 0;
  return {
    "bricks-per-minute": (60 * broken) / seconds,
    "lives-lost": livesLost,
    ...(won && { "time-to-clear": seconds }),
    "angle-spread": standardDeviation(player.bounceAngles),
    won: won ? 1 : 0,
    score: exportedNumber(game, "score"),
  };
};
