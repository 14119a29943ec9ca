// The bot's idea of a level: where it can stand, and how it could get from one place to another.

import type { Point } from "../play.ts";

/** What the bot has found out about its body. Speeds are in pixels a second. */
export interface Body {
  gravity: number;
  jumpSpeed: number;
  /** 0 in a game with no double jump. */
  airJumpSpeed: number;
  runSpeed: number;
}

/** The place of the player's feet, in the middle of a tile that it can stand on. */
export type Spot = Point;

export interface Plan {
  /** Where it jumps, and where it steers for. */
  takeOff: number;
  aim: number;
  /** None for a walk or a drop. The second comes at the top of the first. */
  jumps: number;
  /** Seconds of going straight up before it steers, to get round a ledge. */
  delay: number;
}

export interface Move extends Plan {
  to: Spot;
  isWalk: boolean;
  /** Its seconds, and more for a move that a small slip would spoil. */
  cost: number;
  trail: Point[];
}

/** Kaplay's physics takes steps of its own. */
const TICK = 1 / 50;
const LONGEST_FLIGHT = 6;
const WIDEST_JUMP = 14; // tiles
/** In pixels: the player's area, and how near its feet an item counts. */
const [HALF_WIDTH, HEIGHT, REACH] = [12, 24, 20];
/** Seconds too early or too late, which a good move forgives. */
const SLIPS = [-0.12, -0.05, 0.05, 0.12];
const COST_OF_A_SLIP = 1.5;
const COST_OF_A_JUMP = 0.3;

export function passes({ trail }: Move, item: Point): boolean {
  return trail.some(({ x, y }) => (x - item.x) ** 2 + (y - item.y) ** 2 < REACH ** 2);
}

export class Atlas {
  readonly spots: Spot[] = [];
  private readonly rows: string[];
  private readonly tile: number;
  private readonly body: Body;
  private readonly moves = new Map<Spot, Move[]>();

  constructor(rows: string[], tile: number, body: Body) {
    [this.rows, this.tile, this.body] = [rows, tile, body];
    rows.forEach((letters, row) => {
      for (let column = 0; column < letters.length; column++) {
        const [x, y] = [(column + 0.5) * tile, row * tile];
        if (this.isGround(x, y) && !this.isGround(x, y - 1) && !this.hurts(x, y)) {
          this.spots.push({ x, y });
        }
      }
    });
  }

  private letterAt(x: number, y: number): string | undefined {
    return this.rows[Math.floor(y / this.tile)]?.[Math.floor(x / this.tile)];
  }

  private isGround(x: number, y: number): boolean {
    return this.letterAt(x, y) === "=";
  }

  private isBlocked(x: number, y: number): boolean {
    return this.isGround(x - HALF_WIDTH + 1, y) || this.isGround(x + HALF_WIDTH - 1, y);
  }

  private hurts(x: number, y: number): boolean {
    const { tile } = this;
    const base = Math.round(y / tile) * tile;
    return [x - tile / 2, x + tile / 2].some((at) => {
      const middle = (Math.floor(at / tile) + 0.5) * tile;
      return (
        this.letterAt(at, base - 1) === "^" && (x - middle) ** 2 + (y - base) ** 2 < REACH ** 2
      );
    });
  }

  /** The spot that a player with its feet here is standing on, if any. */
  spotAt({ x, y }: Point): Spot | undefined {
    const near = this.spots.filter(
      (spot) => Math.abs(spot.y - y) < this.tile / 2 && Math.abs(spot.x - x) <= this.tile,
    );
    return near.sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0];
  }

  /** The feet in each tick up to the landing. Undefined if the player would not live to land. */
  private fly(from: Spot, { takeOff, aim, jumps, delay }: Plan): Point[] | undefined {
    const { tile, body } = this;
    const trail: Point[] = [];
    let [x, y, fall, jumpsLeft] = [takeOff, from.y, jumps > 0 ? -body.jumpSpeed : 0, jumps - 1];
    let hasLeft = jumps > 0;
    if (!this.isBlocked(x, y) || this.isBlocked(x, y - 1)) return undefined;
    for (let time = 0; time < LONGEST_FLIGHT && y < (this.rows.length + 1) * tile; time += TICK) {
      if (this.hurts(x, y)) return undefined;
      const stride = time < delay ? 0 : Math.min(body.runSpeed * TICK, Math.abs(aim - x));
      const next = x + Math.sign(aim - x) * stride;
      if (!this.isBlocked(next, y - 1) && !this.isBlocked(next, y - HEIGHT + 1)) x = next;
      if (fall >= 0 && jumpsLeft-- > 0) fall = -body.airJumpSpeed;
      fall += body.gravity * TICK;
      y += Math.min(fall * TICK, tile / 2);
      const lands = fall > 0 && this.isBlocked(x, y);
      if (lands) [y, fall] = [Math.floor(y / tile) * tile, 0];
      else if (fall < 0 && this.isBlocked(x, y - HEIGHT)) [y, fall] = [y - fall * TICK, 0];
      trail.push({ x, y });
      if (lands && (hasLeft || x !== next || x === aim)) {
        return hasLeft && !this.hurts(x, y) ? trail : undefined;
      }
      hasLeft ||= !lands;
    }
    return undefined;
  }

  private tryOut(from: Spot, plan: Plan): Move | undefined {
    const trail = this.fly(from, plan);
    const to = trail && this.spotAt(trail[trail.length - 1]);
    if (!trail || to?.x !== plan.aim) return undefined;
    const spoilt = SLIPS.filter((slip) => {
      const shift = slip * this.body.runSpeed;
      const slipped = { ...plan, takeOff: plan.takeOff + shift, aim: plan.aim + shift / 2 };
      return this.fly(from, slipped)?.pop()?.y !== to.y;
    });
    const cost = trail.length * TICK + COST_OF_A_JUMP + spoilt.length * COST_OF_A_SLIP;
    return { ...plan, to, trail, cost, isWalk: false };
  }

  private findMoves(from: Spot): Move[] {
    const { tile, body } = this;
    const near = this.spots.filter(({ x }) => Math.abs(x - from.x) <= WIDEST_JUMP * tile);
    const moves = near
      .filter(({ x, y }) => y === from.y && Math.abs(x - from.x) === tile)
      .map((to): Move => {
        const plan = { takeOff: to.x, aim: to.x, jumps: 0, delay: 0 };
        return { ...plan, to, trail: [to], cost: tile / body.runSpeed, isWalk: true };
      });
    const rising = body.jumpSpeed / body.gravity;
    for (const aim of new Set(near.map(({ x }) => x))) {
      const way = Math.sign(aim - from.x);
      const atEdge = !this.isGround(from.x + way * tile, from.y);
      const takeOffs = atEdge ? [from.x, from.x + (way * tile) / 2] : [from.x];
      for (let jumps = atEdge ? 0 : 1; jumps <= (body.airJumpSpeed > 0 ? 2 : 1); jumps++) {
        for (const takeOff of takeOffs) {
          const plan = { takeOff, aim, jumps, delay: 0 };
          const move = this.tryOut(from, plan);
          const round = !move && jumps > 0 && Math.abs(aim - from.x) <= 2 * tile;
          const found = round ? this.tryOut(from, { ...plan, delay: rising * 0.6 }) : move;
          if (found) moves.push(found);
        }
      }
    }
    return moves;
  }

  movesFrom(from: Spot): Move[] {
    const moves = this.moves.get(from) ?? this.findMoves(from);
    this.moves.set(from, moves);
    return moves;
  }

  /** The cheapest moves from a spot that end with a `wanted` one. */
  route(from: Spot, wanted: (move: Move) => boolean): Move[] | undefined {
    const reached = new Map<Spot, { cost: number; moves: Move[] }>([
      [from, { cost: 0, moves: [] }],
    ]);
    const open = new Set([from]);
    const costOf = (spot: Spot): number => reached.get(spot)?.cost ?? Infinity;
    let best: { cost: number; moves?: Move[] } = { cost: Infinity };
    while (open.size > 0) {
      const spot = [...open].reduce((a, b) => (costOf(a) <= costOf(b) ? a : b));
      if (costOf(spot) >= best.cost) break;
      open.delete(spot);
      for (const move of this.movesFrom(spot)) {
        const cost = costOf(spot) + move.cost;
        const way = (): Move[] => [...(reached.get(spot)?.moves ?? []), move];
        if (cost < best.cost && wanted(move)) best = { cost, moves: way() };
        if (cost >= costOf(move.to)) continue;
        reached.set(move.to, { cost, moves: way() });
        open.add(move.to);
      }
    }
    return best.moves;
  }
}
