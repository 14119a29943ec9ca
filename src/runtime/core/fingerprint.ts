// A short sum of a game's state, by which two runs are told apart.

import type { GameObj, KAPLAYCtx } from "kaplay";
import type { Fingerprint } from "../../protocol/recording.ts";

/** Values read from the variables, so that a fingerprint costs the same in any game. */
const MOST_VALUES = 600;
const DEEPEST = 4;

const bits = new Float64Array(1);
const halves = new Int32Array(bits.buffer);

const mix = (hash: number, word: number): number =>
  Math.imul(hash ^ word, 0x01000193) ^ (hash >>> 15);

function withNumber(hash: number, value: number): number {
  // Adding zero turns −0 into 0, and every NaN is one NaN.
  bits[0] = Number.isNaN(value) ? Infinity : value + 0;
  return mix(mix(hash, halves[0] ?? 0), halves[1] ?? 0);
}

function withText(hash: number, text: string): number {
  let sum = mix(hash, text.length);
  for (let at = 0; at < Math.min(text.length, 64); at++) sum = mix(sum, text.charCodeAt(at));
  return sum;
}

function withObjects(hash: number, parent: GameObj): number {
  let sum = hash;
  for (const { pos, angle = 0, children, text } of parent.children) {
    // Handlers are objects too, and one more of those changes nothing that the student sees.
    if (pos) sum = withNumber(withNumber(withNumber(sum, pos.x), pos.y), angle);
    if (typeof text === "string") sum = withText(sum, text);
    if (children.length > 0) sum = withObjects(sum, { children } as GameObj);
  }
  return sum;
}

function hashOf(k: KAPLAYCtx | undefined, values: unknown[]): number {
  let left = MOST_VALUES;
  function add(hash: number, value: unknown, depth: number): number {
    left -= 1;
    if (typeof value === "number") return withNumber(hash, value);
    if (typeof value === "string") return withText(hash, value);
    if (typeof value !== "object" || value === null) return mix(hash, value ? 1 : 2);
    if (k && value instanceof k.Vec2) return withNumber(withNumber(hash, value.x), value.y);
    // Game objects are in the other hash, and what is not plain data is not the game's state.
    const plain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    if (!plain || depth === DEEPEST || "use" in value || "add" in value) return hash;
    let sum = hash;
    for (const key in value) {
      if (left <= 0) break;
      // A getter is the game's code, which must not run more often for being watched.
      sum = add(sum, Object.getOwnPropertyDescriptor(value, key)?.value, depth + 1);
    }
    return sum;
  }
  return values.reduce<number>((hash, value) => add(hash, value, 0), 0);
}

export function fingerprintOf(k: KAPLAYCtx | undefined, variables: unknown[]): Fingerprint {
  return [k ? withObjects(0, k.getTreeRoot()) : 0, hashOf(k, variables)];
}
