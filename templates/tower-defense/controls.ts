// How the bot and the checks read the game and work its controls.

import { fail, type Game, type Point } from "../play.ts";

export interface State {
  coins: number;
  lives: number;
  score: number;
  wave: number;
  resting: boolean;
}

export interface TowerKind {
  name?: string;
  cost: number;
  range: number;
  reload?: number;
  damage?: number;
  splash?: number;
}

function missing(name: string, es: string, en: string): never {
  fail({
    es: `El juego debe exportar «${name}» como ${es}, y ahora es otra cosa.`,
    en: `The game must export "${name}" as ${en}, and it is now something else.`,
  });
}

export function hasNumbers(value: unknown, ...names: string[]): boolean {
  if (typeof value !== "object" || value === null) return false;
  return names.every((name) => Number.isFinite(Reflect.get(value, name)));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function stateOf(game: Game): State {
  const state = game.exported<State>("state");
  if (hasNumbers(state, "coins", "lives", "score", "wave")) return state;
  missing(
    "state",
    "un objeto con los números coins, lives, score y wave",
    "an object with the numbers coins, lives, score and wave",
  );
}

export function towerKinds(game: Game): TowerKind[] {
  const kinds = game.exported<TowerKind[]>("TOWERS");
  const isList = Array.isArray(kinds) && kinds.length > 0;
  if (isList && kinds.every((kind) => hasNumbers(kind, "cost", "range"))) return kinds;
  missing(
    "TOWERS",
    "una lista de torres, cada una con los números cost y range",
    "a list of towers, each with the numbers cost and range",
  );
}

export function routeOf(game: Game): Point[] {
  const route = game.exported<Point[]>("ROUTE");
  if (Array.isArray(route) && route.every((point) => hasNumbers(point, "x", "y"))) return route;
  missing("ROUTE", "una lista de puntos", "a list of points");
}

function call(game: Game, name: string, argument: unknown): unknown {
  const exported = game.exported<unknown>(name);
  if (typeof exported !== "function") missing(name, "una función", "a function");
  return exported(argument);
}

export function isFree(game: Game, spot: Point): boolean {
  return Boolean(call(game, "isFree", game.k.vec2(spot.x, spot.y)));
}

/** The middle of every tile on the screen. */
export function tileSpots(game: Game): Point[] {
  const sampling = 16;
  const spots = new Map<string, Point>();
  for (let x = sampling / 2; x < game.k.width(); x += sampling) {
    for (let y = sampling / 2; y < game.k.height(); y += sampling) {
      const spot = call(game, "snapToTile", game.k.vec2(x, y));
      if (!(spot instanceof game.k.Vec2)) {
        missing("snapToTile", "una función que devuelve un vec2", "a function that returns a vec2");
      }
      spots.set(`${spot.x},${spot.y}`, spot);
    }
  }
  const onScreen = (spot: Point): boolean => spot.x < game.k.width() && spot.y < game.k.height();
  return [...spots.values()].filter(onScreen);
}

/** Those that could take a tower now. */
export function freeSpots(game: Game): Point[] {
  return tileSpots(game).filter((spot) => isFree(game, spot));
}

export async function selectKind(game: Game, index: number): Promise<void> {
  const button = call(game, "towerButton", index);
  if (!(button instanceof game.k.Rect)) {
    missing("towerButton", "una función que devuelve un Rect", "a function that returns a Rect");
  }
  await game.click(button.center());
}

/** Leaves the title or the end screen as a player does. */
export async function enterGame(game: Game): Promise<void> {
  for (let tries = 0; tries < 10 && game.scene !== "game"; tries++) {
    await game.wait(0.5);
    if (game.scene !== "game") await game.press("space");
  }
  if (game.scene === "game") return;
  fail({
    es: "La tecla Espacio no empezó la partida: debe llevar a la escena «game».",
    en: 'The space key did not start the game: it should lead to the scene "game".',
  });
}
