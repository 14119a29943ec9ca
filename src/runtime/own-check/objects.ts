// Measures game objects by what a player would see, so that how the code gets there does not count.

import type { GameObj, KAPLAYCtx, Vec2 } from "kaplay";
import type { Value } from "../../project/facts/check.ts";
import { STEPS_PER_SECOND } from "../../protocol/recording.ts";
import { placeInWorld } from "../geometry.ts";

/** Bodies move 50 times a second, which is five times in any six steps. */
const MOTION_STEPS = 6;
/** In pixels, over those steps. */
const LEAST_MOTION = 1;

export type Measures = Map<string, Value>;

export const isValue = (value: unknown): value is Value =>
  typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);

export const isObject = (value: object): value is GameObj => "use" in value && "tags" in value;

/** Kaplay can count components as tags. */
export const tagsOf = (object: GameObj): string[] =>
  object.tags.filter((tag) => tag !== "*" && !object.has(tag));

function heading(by: number, [less, more, still]: [string, string, string]): string {
  return Math.abs(by) < LEAST_MOTION ? still : by < 0 ? less : more;
}

function motionOf(track: Vec2[]): Record<string, unknown> {
  const [first, last] = [track[0], track.at(-1)];
  if (!first || !last) return {};
  const place = { "@x": last.x, "@y": last.y };
  if (track.length <= MOTION_STEPS) return place;
  const path = track.reduce((sum, point, at) => sum + point.dist(track[at - 1] ?? point), 0);
  return {
    ...place,
    "@speed": Math.round((path * STEPS_PER_SECOND) / MOTION_STEPS),
    "@heading-x": heading(last.x - first.x, ["left", "right", "across"]),
    "@heading-y": heading(last.y - first.y, ["up", "down", "along"]),
  };
}

function looksOf(object: GameObj): Record<string, unknown> {
  const { scale, color, angle = 0, opacity = 1, sprite } = object;
  const across = object.has("circle") ? 2 * object.radius : undefined;
  // The size of a text goes by its words.
  const [width, height] = object.has("text") ? [] : [object.width, object.height];
  return {
    "@width": Math.abs((across ?? width) * (scale?.x ?? 1)),
    "@height": Math.abs((across ?? height) * (scale?.y ?? 1)),
    "@angle": ((angle % 360) + 360) % 360,
    "@opacity": opacity,
    "@color": color?.toHex?.(),
    "@sprite": sprite,
    "@hp": object.has("health") ? object.hp() : undefined,
  };
}

/** What the game's own code put on it, as `{ hits: 3 }` does. */
function ownPropertiesOf(object: GameObj): string[] {
  const parts = Object.keys(object.inspect()).flatMap((id) => Object.keys(object.c(id) ?? {}));
  const engine = new Set([...parts, "id", "hidden", "paused"]);
  engine.delete("state");
  return Object.keys(object).filter((key) => !engine.has(key) && isValue(object[key]));
}

/** Gives a function to call once in each step for each object. */
export function createMeasurer(k: KAPLAYCtx): (object: GameObj, step: number) => Measures {
  const known = new WeakMap<GameObj, { track: Vec2[]; own: string[]; step: number }>();
  return (object, step) => {
    const seen = known.get(object) ?? { track: [], own: ownPropertiesOf(object), step };
    known.set(object, seen);
    // It was hidden meanwhile.
    if (step > seen.step + 1) seen.track = [];
    seen.step = step;
    if (object.pos) {
      const isChild = object.parent !== k.getTreeRoot();
      const place = isChild ? placeInWorld(k, object, k.vec2(0)) : object.pos.clone();
      if (seen.track.push(place) > MOTION_STEPS + 1) seen.track.shift();
    }
    const measures: Measures = new Map();
    for (const part of [motionOf(seen.track), looksOf(object)]) {
      for (const name in part) if (isValue(part[name])) measures.set(name, part[name]);
    }
    for (const name of seen.own) if (isValue(object[name])) measures.set(name, object[name]);
    return measures;
  };
}
