// The rules have no luck in them, so all that differs between games is the player: which coins
// it goes for, how long it hesitates, and how well it times its jumps.

import type { GameObj } from "kaplay";
import { fail, type Bot, type Game, type Point } from "../play.ts";
import {
  FRAME,
  JUMP_KEY,
  levelOf,
  numberOf,
  placesOf,
  playerOf,
  pressJump,
  steer,
} from "./controls.ts";
import { Atlas, passes, type Body, type Move, type Plan, type Spot } from "./routes.ts";

/** Seconds by which a jump is usually early or late. Steering to a landing is twice as exact. */
const TIMING_ERROR = 0.085;
const GREED = 0.8; // the share of the coins that it goes for
const TRIES_FOR_A_COIN = 2;
const HESITATION = { chance: 0.3, seconds: 0.4 };
/** It jumps on an enemy that is this near, in pixels. */
const ALARM = 64;
/** Seconds without getting anywhere new, after which it gives up. */
const PATIENCE = 20;

/** One life of the player. */
class Runner {
  private readonly game: Game;
  private readonly player: GameObj;
  private readonly atlases: Map<string, Atlas>;
  private readonly visited = new Set<string>();
  private readonly tries = new Map<Point, number>();
  private body: Body = { gravity: 1, jumpSpeed: 0, airJumpSpeed: 0, runSpeed: 0 };
  private lastProgress: number;

  constructor(game: Game, atlases: Map<string, Atlas>) {
    [this.game, this.atlases, this.player] = [game, atlases, playerOf(game)];
    this.lastProgress = game.time;
    for (const coin of placesOf(game, "coin")) {
      this.tries.set(coin, game.random() < GREED ? TRIES_FOR_A_COIN : 0);
    }
  }

  private get goesOn(): boolean {
    return this.player.exists() && this.game.time < this.lastProgress + PATIENCE;
  }

  /** Says whether the life came to its end. If not, the bot has given up. */
  async live(): Promise<boolean> {
    let trustsItsBody = false;
    while (this.goesOn) {
      await this.game.until(() => !this.goesOn || this.player.isGrounded(), PATIENCE);
      if (!trustsItsBody) await this.tryBody();
      if (this.goesOn) trustsItsBody = await this.advance();
    }
    steer(this.game, 0);
    this.game.release(JUMP_KEY);
    return !this.player.exists();
  }

  /** A hop on the spot, with a wiggle and a second press, shows what the constants are now. */
  private async tryBody(): Promise<void> {
    const { game, player } = this;
    const aim = player.pos.x;
    const jumpSpeed = await pressJump(game, player);
    let runSpeed = 0;
    for (const way of [1, -1]) {
      steer(game, way);
      await game.step(3);
      const { x } = player.pos;
      await game.step();
      runSpeed = Math.max(runSpeed, Math.round(((player.pos.x - x) * way) / FRAME));
    }
    steer(game, 0);
    await game.until(() => !this.goesOn || player.vel.y >= 0, PATIENCE);
    const airJumpSpeed = player.isGrounded() ? 0 : await pressJump(game, player);
    const gravity = game.k.getGravity() * player.gravityScale;
    this.body = { gravity, jumpSpeed, airJumpSpeed, runSpeed };
    await this.land(() => aim);
  }

  private get atlas(): Atlas {
    const key = JSON.stringify(this.body);
    const atlas =
      this.atlases.get(key) ??
      new Atlas(levelOf(this.game), numberOf(this.game, "TILE"), this.body);
    this.atlases.set(key, atlas);
    return atlas;
  }

  /** To the nearest coin that it wants and can come back from, or else to the flag. */
  private chooseRoute(from: Spot): Move[] | undefined {
    const { game, atlas } = this;
    const flags = placesOf(game, "flag");
    const toFlag = (spot: Spot): Move[] | undefined =>
      atlas.route(spot, (move) => flags.some((flag) => passes(move, flag)));
    const direct = toFlag(from);
    for (;;) {
      const coins = placesOf(game, "coin").filter((coin) => (this.tries.get(coin) ?? 0) > 0);
      const route = atlas.route(from, (move) => coins.some((coin) => passes(move, coin)));
      if (!route) return direct;
      const last = route[route.length - 1];
      const isTrap = direct !== undefined && toFlag(last.to) === undefined;
      const isTry = route.slice(0, -1).every(({ isWalk }) => isWalk);
      for (const coin of coins.filter((each) => passes(last, each))) {
        this.tries.set(coin, isTrap ? 0 : (this.tries.get(coin) ?? 0) - Number(isTry));
      }
      if (!isTrap) return route;
    }
  }

  /** With no way to the flag, it gets as close as it can and leaps anyway. */
  private lastResort(from: Spot): Move[] {
    const { atlas } = this;
    const [flag = from] = placesOf(this.game, "flag");
    const gap = (spot: Spot): number => Math.abs(spot.x - flag.x);
    const closer = atlas.route(from, ({ to }) => gap(to) < gap(from));
    const leap = { takeOff: from.x, aim: flag.x, jumps: 2, delay: 0 };
    return closer ?? [{ ...leap, to: from, isWalk: false, cost: 0, trail: [] }];
  }

  /** Walks up to the next jump and makes it. Says whether that went as it expected. */
  private async advance(): Promise<boolean> {
    const { game, player, atlas } = this;
    const from = atlas.spotAt(player.pos);
    if (!from || this.body.runSpeed <= 0) return game.wait(1).then(() => false);
    const route = this.chooseRoute(from) ?? this.lastResort(from);
    const move = route.find(({ isWalk }) => !isWalk) ?? route[route.length - 1];
    const slip = move.jumps > 0 ? this.error(TIMING_ERROR) : 0;
    const isHop = move.aim === move.takeOff;
    if (!(await this.walkTo(move.takeOff + (isHop ? slip / 2 : slip)))) return true;
    if (move.isWalk) return true;
    await this.leap(move);
    if (game.random() < HESITATION.chance) {
      steer(game, 0);
      await game.until(() => this.threat() !== undefined, game.random() * HESITATION.seconds);
    }
    return Math.abs(player.pos.y - move.to.y) < 8;
  }

  /** The pixels that it runs in a bell-shaped error of timing. */
  private error(seconds: number): number {
    const { game } = this;
    return (game.random() + game.random() + game.random() - 1.5) * 2 * seconds * this.body.runSpeed;
  }

  private threat(): GameObj | undefined {
    const { x, y } = this.player.pos;
    return this.game
      .all("enemy")
      .find(({ pos }) => pos && Math.abs(pos.x - x) < ALARM && Math.abs(pos.y - y) < ALARM / 2);
  }

  private async stepTowards(x: number): Promise<void> {
    const { game, player } = this;
    const gap = x - player.pos.x;
    steer(game, Math.abs(gap) > this.body.runSpeed * FRAME ? Math.sign(gap) : 0);
    await game.step();
    const place = `${Math.round(player.pos.x / 32)},${Math.round(player.pos.y / 64)}`;
    if (!this.visited.has(place)) this.lastProgress = game.time;
    this.visited.add(place);
  }

  /** Says whether it got there, or as near as a wall allows, without meeting an enemy. */
  private async walkTo(x: number): Promise<boolean> {
    const { game, player } = this;
    const way = Math.sign(x - player.pos.x);
    const late = game.time + Math.abs(x - player.pos.x) / this.body.runSpeed + 0.2;
    do {
      const enemy = player.isGrounded() && this.threat();
      if (enemy) {
        await pressJump(game, player);
        await this.land(() => enemy.pos.x);
        return false;
      }
      await this.stepTowards(x);
    } while (
      this.goesOn &&
      game.time < late &&
      (x - player.pos.x) * way > this.body.runSpeed * FRAME
    );
    return this.goesOn;
  }

  private async leap(move: Plan & { to: Spot }): Promise<void> {
    const { game, player } = this;
    const aim = move.aim + this.error(TIMING_ERROR / 2);
    const [steersAt, { x }] = [game.time + move.delay, player.pos];
    steer(game, move.delay > 0 ? 0 : Math.sign(move.aim - move.takeOff));
    if (move.jumps > 0) await pressJump(game, player);
    else await game.until(() => !this.goesOn || !player.isGrounded(), 64 / this.body.runSpeed);
    // A second press is planned, or comes in a fright as it sinks below where it meant to land.
    const pressesAgain = (): boolean =>
      player.vel.y > 0 && (move.jumps === 2 || player.pos.y > move.to.y + 8);
    await this.land(() => (game.time < steersAt ? x : aim), pressesAgain);
  }

  private async land(aim: () => number, pressesAgain?: () => boolean): Promise<void> {
    const { game, player } = this;
    let pressed = false;
    while (this.goesOn && !player.isGrounded()) {
      if (player.vel.y > 0 && !pressed) game.release(JUMP_KEY);
      if (!pressed && pressesAgain?.()) {
        game.hold(JUMP_KEY);
        pressed = true;
      }
      await this.stepTowards(aim());
    }
    game.release(JUMP_KEY);
  }
}

/** Leaves the title or the end screen as a player does. */
async function enterGame(game: Game): Promise<void> {
  for (let tries = 0; tries < 10 && game.scene !== "game"; tries++) {
    await game.wait(0.5);
    if (game.scene !== "game") await game.press(JUMP_KEY);
  }
  if (game.scene === "game") return;
  fail({
    es: "La tecla Espacio no empezó la partida: debe llevar a la escena «game».",
    en: 'The space key did not start the game: it should lead to the scene "game".',
  });
}

export const play: Bot = async (game) => {
  await enterGame(game);
  const began = game.time;
  const atlases = new Map<string, Atlas>();
  const isOver = (): boolean => game.scene !== "game";
  let lives = numberOf(game, "lives");
  let livesLost = 0;
  // Counted as they go, so that a game that gives lives back hides none.
  function countLives(): void {
    const now = numberOf(game, "lives");
    livesLost += Math.max(0, lives - now);
    lives = now;
  }
  const stopCounting = game.eachFrame(countLives);
  do {
    await game.until(() => isOver() || game.all("player").length > 0, 5);
  } while (!isOver() && (await new Runner(game, atlases).live()));
  stopCounting();
  countLives();
  const won = isOver() && lives > 0;
  return {
    "lives-lost": livesLost,
    ...(won && { "time-to-finish": game.time - began }),
    won: Number(won),
    score: numberOf(game, "coins"),
  };
};
