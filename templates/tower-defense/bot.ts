// The rules have no luck in them, so all that differs between games is the player: how long
// it takes to react, which of the good tiles it picks, and when it calls a wave.

import { fail, type Bot, type Game, type Point } from "../play.ts";
import {
  distance,
  enterGame,
  freeSpots,
  isFree,
  routeOf,
  selectKind,
  stateOf,
  towerKinds,
} from "./controls.ts";

const ARCHER = 0;
const CANNON = 1;
/** Archers first: a cannon only earns its price once the waves come packed together. */
const OPENING = [ARCHER, ARCHER, ARCHER, ARCHER, ARCHER, ARCHER, ARCHER, CANNON];
/** Bought over and over after the opening, and after one of each kind that a student added. */
const ROUTINE = [ARCHER, ARCHER, CANNON];

/** The end of the path is worth this much less than its start, where kills pay sooner. */
const LATE_DISCOUNT = 0.3;
/** A tile looks as good as the best one if it is worth this share of it. */
const GOOD_ENOUGH = 0.85;
const REACTION_SECONDS = { least: 0.3, most: 1.5 };
const CALL_SECONDS = { least: 0.2, most: 1.5 };
const GLANCE_SECONDS = 0.2;
const PATH_SAMPLING = 8; // pixels
const FAILED_BUILDS_ALLOWED = 3;

interface Tile {
  spot: Point;
  worth: number;
}

function nextKind(built: number, kinds: number): number {
  const added = Array.from({ length: Math.max(0, kinds - 2) }, (_, index) => index + 2);
  const first = [...OPENING, ...added];
  const kind = first[built] ?? ROUTINE[(built - first.length) % ROUTINE.length];
  return Math.min(kind, kinds - 1);
}

/** Evenly spaced points along the part of the path that is on the screen. */
function pathPoints(game: Game): Point[] {
  const route = routeOf(game);
  const points = route.slice(1).flatMap((to, index) => {
    const from = route[index];
    const count = Math.min(1000, Math.ceil(distance(from, to) / PATH_SAMPLING));
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count,
    }));
  });
  return points.filter(({ x, y }) => x >= 0 && y >= 0 && x < game.k.width() && y < game.k.height());
}

class Player {
  private readonly game: Game;
  private readonly path: Point[];
  private readonly spots: Point[];
  private readonly rankings = new Map<number, Tile[]>();
  private failedBuilds = 0;

  constructor(game: Game) {
    this.game = game;
    this.path = pathPoints(game);
    this.spots = freeSpots(game);
    if (this.spots.length === 0 && game.all("tower").length === 0) {
      fail({
        es: "El bot no encuentra ninguna casilla libre donde construir.",
        en: "The bot finds no free tile to build on.",
      });
    }
  }

  get playing(): boolean {
    return this.game.scene === "game";
  }

  async takeTurn(): Promise<void> {
    const { game } = this;
    const kinds = towerKinds(game);
    const kind = nextKind(game.all("tower").length, kinds.length);
    const spot = stateOf(game).coins >= kinds[kind].cost && this.chooseSpot(kinds[kind].range);
    if (spot) {
      if (await this.hesitate(REACTION_SECONDS)) await this.build(kind, spot);
    } else if (stateOf(game).resting) {
      if (await this.hesitate(CALL_SECONDS)) await game.press("space");
    } else {
      await game.wait(GLANCE_SECONDS);
    }
  }

  /** Says whether the game is still on afterwards. */
  private async hesitate({ least, most }: { least: number; most: number }): Promise<boolean> {
    await this.game.until(() => !this.playing, least + (most - least) * this.game.random());
    return this.playing;
  }

  /** The tiles, by how much of the path a tower with this range would cover from each. */
  private ranking(range: number): Tile[] {
    const known = this.rankings.get(range);
    if (known) return known;
    const ranking = this.spots.map((spot) => {
      let worth = 0;
      this.path.forEach((point, index) => {
        if (distance(point, spot) <= range) worth += 1 - (LATE_DISCOUNT * index) / this.path.length;
      });
      return { spot, worth };
    });
    ranking.sort((a, b) => b.worth - a.worth);
    this.rankings.set(range, ranking);
    return ranking;
  }

  private chooseSpot(range: number): Point | undefined {
    const ranking = this.ranking(range);
    const best = ranking.find(({ spot }) => isFree(this.game, spot));
    if (!best) return undefined;
    const good = ranking.filter(
      ({ spot, worth }) => worth >= best.worth * GOOD_ENOUGH && isFree(this.game, spot),
    );
    return good[Math.floor(this.game.random() * good.length)].spot;
  }

  private async build(kind: number, spot: Point): Promise<void> {
    const { game } = this;
    const before = game.all("tower").length;
    await selectKind(game, kind);
    if (this.playing) await game.click(spot);
    if (!this.playing) return;
    // One miss proves nothing: in the visible game a person may be clicking too.
    this.failedBuilds = game.all("tower").length > before ? 0 : this.failedBuilds + 1;
    if (this.failedBuilds < FAILED_BUILDS_ALLOWED) return;
    fail({
      es: "El bot no puede construir: tiene monedas y hace clic en casillas libres, pero no aparece ningún objeto con la etiqueta «tower».",
      en: 'The bot cannot build: it has the coins and clicks free tiles, but no object tagged "tower" appears.',
    });
  }
}

export const play: Bot = async (game) => {
  await enterGame(game);
  const player = new Player(game);
  let lives = stateOf(game).lives;
  let livesLost = 0;
  while (player.playing) {
    await player.takeTurn();
    // Counted as they go, so that a game that gives lives back hides none.
    livesLost += Math.max(0, lives - stateOf(game).lives);
    lives = stateOf(game).lives;
  }
  const { wave, score } = stateOf(game);
  return { "lives-lost": livesLost, "wave-reached": wave, won: lives > 0 ? 1 : 0, score };
};
