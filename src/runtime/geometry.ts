// Where a game's objects are.

import type { GameObj, KAPLAYCtx, Vec2 } from "kaplay";

export function visibleIn(parent: GameObj): GameObj[] {
  return parent.children.flatMap((child) => (child.hidden ? [] : [child, ...visibleIn(child)]));
}

/** The camera does not move it. */
export const isFixed = (object: GameObj | null): boolean =>
  object !== null && (Boolean(object.fixed) || isFixed(object.parent));

/** Kaplay refreshes an object's own transform only in games that have areas. */
export function placeInWorld(k: KAPLAYCtx, object: GameObj, point: Vec2): Vec2 {
  let placed = point;
  for (let at: GameObj | null = object; at !== null; at = at.parent) {
    const { pos = k.vec2(0), scale = k.vec2(1), angle = 0 } = at;
    placed = k.Mat4.rotateZ(angle).multVec2(placed).scale(scale).add(pos);
  }
  return placed;
}
