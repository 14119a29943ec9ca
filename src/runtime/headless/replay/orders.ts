// A replay's game runs in a worker, and some browsers give workers no WebGL. So the worker only
// notes what the game draws, and the replay's frame carries that out.

import type { Size } from "../drawing/graphics.ts";

/** An argument that is neither a plain value nor an array of numbers. */
export type Reference =
  | { id: number }
  /** An `ImageData`. It is blank without `pixels`. */
  | (Size & { pixels?: Uint8ClampedArray });

/** Each `id` names something in the frame: a context, an image, or what a call gave. */
export type Order =
  | { kind: "canvas"; id: number; type: "2d" | "webgl"; size: Size }
  | { kind: "image"; id: number; bytes: Uint8Array; mediaType: string }
  | { kind: "font"; family: string; bytes: Uint8Array }
  | { kind: "call"; on: number; name: string; args: unknown[]; id?: number }
  | { kind: "set"; on: number; name: string; value: unknown }
  | { kind: "forget"; id: number }
  /** The frame answers this one, at its next repaint. */
  | { kind: "repaint" };

/** What a replay's worker gets, to reach its frame and the page. */
export interface Screen {
  /** Takes arrays of orders. */
  orders: MessagePort;
  /** Such as `TRIANGLES`, by name. */
  webglConstants: Record<string, number>;
  pixelDensity: number;
  controls: MessagePort;
}
