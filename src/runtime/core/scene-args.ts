import type { KAPLAYCtx } from "kaplay";
import { MAX_SCENE_ARGS_LENGTH } from "../../protocol/game-limits.ts";

/** Every value that JSON would lose travels as an array whose first item names its kind. */
type Packed = string | number | boolean | null | Packed[];

function pack(k: KAPLAYCtx, value: unknown, budget: { left: number }): Packed {
  if (--budget.left < 0) throw new RangeError("Too large, or circular");
  const all = (items: Iterable<unknown>): Packed[] =>
    Array.from(items, (item) => pack(k, item, budget));
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (value === undefined) return ["undefined"];
  if (typeof value === "number") return Number.isFinite(value) ? value : ["number", String(value)];
  if (Array.isArray(value)) return ["array", ...all(value)];
  if (value instanceof k.Vec2) return ["vec2", ...all([value.x, value.y])];
  if (value instanceof k.Color) return ["color", ...all([value.r, value.g, value.b])];
  if (value instanceof Set) return ["set", ...all(value)];
  if (value instanceof Map) return ["map", ...all(value)];
  if (Object.getPrototypeOf(value) === Object.prototype) {
    return ["object", ...all(Object.entries(value))];
  }
  throw new TypeError("Belongs to this frame");
}

function unpack(k: KAPLAYCtx, packed: Packed): unknown {
  if (!Array.isArray(packed)) return packed;
  const [kind, ...rest] = packed;
  const parts = rest.map((part) => unpack(k, part));
  switch (kind) {
    case "number":
      return Number(parts[0]);
    case "array":
      return parts;
    case "vec2":
      return new k.Vec2(...(parts as [number, number]));
    case "color":
      return new k.Color(...(parts as [number, number, number]));
    case "set":
      return new Set(parts);
    case "map":
      return new Map(parts as [unknown, unknown][]);
    case "object":
      return Object.fromEntries(parts as [string, unknown][]);
    default:
      return undefined;
  }
}

/** Null when the arguments cannot be rebuilt in another frame. */
export function packArgs(k: KAPLAYCtx, args: unknown[]): string | null {
  try {
    const text = JSON.stringify(pack(k, args, { left: MAX_SCENE_ARGS_LENGTH / 4 }));
    return text.length <= MAX_SCENE_ARGS_LENGTH ? text : null;
  } catch {
    return null;
  }
}

export function unpackArgs(k: KAPLAYCtx, text: string): unknown[] {
  return unpack(k, JSON.parse(text) as Packed) as unknown[];
}
