// What the inspector shows of a game: its variables, one of its objects, and the hitboxes.
// It is a script of its own, which a frame gets once the panel has been opened.

import type { GameObj, KAPLAYCtx, Vec2 } from "kaplay";
import type { Point } from "../../../templates/play.ts";
import { MAX_INSPECTED } from "../../protocol/game-limits.ts";
import type { Inspection } from "../../protocol/game.ts";
import type { Run } from "../core/run.ts";
import { isFixed, placeInWorld, visibleIn } from "../geometry.ts";
import { defaultLayerIndex } from "../kaplay-insides.ts";
import { describeValue, propertiesOf } from "./inspect.ts";

const HITBOX_COLOUR = "#35e0ff";
const PICKED_COLOUR = "#ffd93d";

export interface Inspector {
  /** Picks the topmost object at this point of the game's screen, or none. */
  pick(run: Run, point: Point): void;
  /** Picks the object after or before the present one. */
  pickNext(run: Run, by: number): void;
  read(run: Run): Inspection;
  outline(run: Run, shown: { hitboxes: boolean; picked: boolean }): void;
}

/** From an object's anchor to its top left corner, in widths and heights. */
function cornerOf(k: KAPLAYCtx, { anchor = "topleft" }: GameObj): Vec2 {
  if (typeof anchor !== "string") return anchor.add(1, 1).scale(-0.5);
  const share = (start: string, end: string): number =>
    anchor.includes(start) ? 0 : anchor.includes(end) ? -1 : -0.5;
  return k.vec2(share("left", "right"), share("top", "bot"));
}

function hitboxOf(k: KAPLAYCtx, object: GameObj): Vec2[] | undefined {
  if (!object.has("area")) return undefined;
  const { pts } = object.worldArea() as { pts: Vec2[] };
  return isFixed(object) ? pts : pts.map((point) => k.toScreen(point));
}

/** Its hitbox, or else the box of what it draws. */
function shapeOf(k: KAPLAYCtx, object: GameObj): Vec2[] | undefined {
  try {
    const hitbox = hitboxOf(k, object);
    if (hitbox !== undefined || typeof object.renderArea !== "function") return hitbox;
    const { pos, width, height } = object.renderArea().bbox();
    const corner = object.has("polygon") ? pos : pos.add(cornerOf(k, object).scale(width, height));
    const points = new k.Rect(corner, width, height)
      .points()
      .map((point) => placeInWorld(k, object, point));
    return isFixed(object) ? points : points.map((point) => k.toScreen(point));
  } catch {
    return undefined; // An area with nothing to take its shape from.
  }
}

export function createInspector(
  madeAt: (object: GameObj) => string,
  pictureBox: (k: KAPLAYCtx) => DOMRect,
): Inspector {
  let picked: GameObj | undefined;
  let overlay: HTMLCanvasElement | undefined;

  /** In the order of drawing. */
  function pickable(k: KAPLAYCtx): GameObj[] {
    const layerOf = (object: GameObj): number => object.layerIndex ?? defaultLayerIndex(k);
    return visibleIn(k.getTreeRoot())
      .filter((object) => shapeOf(k, object) !== undefined)
      .sort((one, other) => layerOf(one) - layerOf(other));
  }

  function describe(object: GameObj): Inspection["object"] {
    return {
      tags: object.tags
        .filter((tag) => tag !== "*")
        .slice(0, MAX_INSPECTED)
        .map((tag) => tag.slice(0, 100)),
      properties: propertiesOf(object)
        .slice(0, MAX_INSPECTED)
        .map((name) => [name.slice(0, 100), describeValue(() => object[name])]),
      madeAt: madeAt(object),
    };
  }

  return {
    pick({ k }, { x, y }) {
      const isUnder = (object: GameObj): boolean =>
        k !== undefined && new k.Polygon(shapeOf(k, object) ?? []).contains(k.vec2(x, y));
      picked = k && pickable(k).reverse().find(isUnder);
    },
    pickNext({ k }, by) {
      const all = k ? pickable(k) : [];
      const at = picked ? all.indexOf(picked) : Math.min(0, -by);
      picked = all.at((at + by) % all.length);
    },
    read({ k, variables }) {
      if (!picked?.exists()) picked = undefined;
      return {
        values: variables.slice(0, MAX_INSPECTED).map(describeValue),
        object: picked && describe(picked),
        objects: k ? pickable(k).length : 0,
      };
    },
    outline({ k }, shown) {
      const chosen = shown.picked && picked?.exists() ? picked : undefined;
      if (k === undefined || !(shown.hitboxes || chosen)) return overlay?.remove();
      overlay ??= document.createElement("canvas");
      // Outside the body, where the game's own code may count its elements.
      if (!overlay.isConnected) document.documentElement.append(overlay);
      const { x, y, width, height } = pictureBox(k);
      overlay.dataset.outlines = "";
      overlay.style.cssText = `position:fixed;left:${x}px;top:${y}px;width:${width}px;height:${height}px;pointer-events:none`;
      [overlay.width, overlay.height] = [width * devicePixelRatio, height * devicePixelRatio];
      const pen = overlay.getContext("2d");
      if (pen === null) return;
      const [across, down] = [overlay.width / k.width(), overlay.height / k.height()];
      function stroke(points: Vec2[] | undefined, colour: string, thickness: number): void {
        const path = new Path2D();
        for (const point of points ?? []) path.lineTo(point.x * across, point.y * down);
        path.closePath();
        for (const [strokeStyle, lineWidth] of [
          ["#000", thickness + 2],
          [colour, thickness],
        ] as const) {
          Object.assign(pen ?? {}, { strokeStyle, lineWidth: lineWidth * devicePixelRatio });
          pen?.stroke(path);
        }
      }
      for (const object of shown.hitboxes ? visibleIn(k.getTreeRoot()) : []) {
        if (object.has("area")) stroke(shapeOf(k, object), HITBOX_COLOUR, 1);
      }
      if (chosen) stroke(shapeOf(k, chosen), PICKED_COLOUR, 2);
    },
  };
}
