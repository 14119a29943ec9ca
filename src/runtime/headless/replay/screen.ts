// Carries out, in a replay's frame, what its worker's game has drawn.

import { measure } from "../drawing/glyphs.ts";
import type { Order, Reference } from "./orders.ts";

/** In milliseconds. A hidden tab never repaints. */
const LONGEST_WAIT = 100;

/** Fits a letter into the box that it had in the simulation, whatever this machine's fonts. */
function drawFitted(
  context: CanvasRenderingContext2D,
  method: "fillText" | "strokeText",
  [text, x, y]: [string, number, number],
): void {
  const { width, actualBoundingBoxDescent: height } = measure(text, context.font);
  const real = context.measureText(text);
  // The mark on a capital stands above the top line, where Kaplay would cut it off.
  const above = context.textBaseline === "top" ? Math.max(0, real.actualBoundingBoxAscent) : 0;
  context.save();
  context.translate(x + Math.max(0, width - real.width) / 2, y);
  context.scale(1, height / (height + above));
  context[method](text, 0, above, width);
  context.restore();
}

/** Keeps the game's code, which has a hand in the orders, to the methods of drawing. */
function offers(target: object | undefined, name: string): target is object {
  return target !== undefined && Object.hasOwn(Object.getPrototypeOf(target), name);
}

/** Obeys the orders that arrive on `port`. The game's own canvas is that of `gl`. */
export function serveScreen(port: MessagePort, gl: WebGLRenderingContext): void {
  const things = new Map<number, object>();
  let queue = Promise.resolve();

  function decode(value: unknown): unknown {
    if (Object(value) !== value || Array.isArray(value) || ArrayBuffer.isView(value)) return value;
    const reference = value as Reference;
    if ("id" in reference) {
      const thing = things.get(reference.id);
      return thing && "canvas" in thing ? thing.canvas : thing;
    }
    const image = new ImageData(reference.width, reference.height);
    if (reference.pixels) image.data.set(reference.pixels);
    return image;
  }

  function call({ on, name, args, id }: Extract<Order, { kind: "call" }>): void {
    const target = things.get(on);
    if (!offers(target, name)) return;
    if (name === "fillText" || name === "strokeText") {
      return drawFitted(target as CanvasRenderingContext2D, name, args as [string, number, number]);
    }
    const result = Reflect.apply(Reflect.get(target, name), target, args.map(decode)) as
      object | null;
    if (id !== undefined) things.set(id, result as object);
  }

  function obey(order: Order): Promise<unknown> | void {
    switch (order.kind) {
      case "call":
        return call(order);
      case "set": {
        const target = things.get(order.on);
        if (offers(target, order.name)) Reflect.set(target, order.name, decode(order.value));
        return;
      }
      case "canvas": {
        const canvas = order.type === "webgl" ? gl.canvas : document.createElement("canvas");
        [canvas.width, canvas.height] = [order.size.width, order.size.height];
        // A context made before its canvas was sized keeps the old viewport.
        if (canvas === gl.canvas) gl.viewport(0, 0, canvas.width, canvas.height);
        const context = canvas.getContext("2d", { willReadFrequently: true }) ?? gl;
        return void things.set(order.id, context);
      }
      case "image": {
        const image = new Image();
        image.src = URL.createObjectURL(new Blob([order.bytes.slice()], { type: order.mediaType }));
        things.set(order.id, image);
        return new Promise((resolve) => (image.onload = image.onerror = resolve));
      }
      case "font": {
        const font = new FontFace(order.family, order.bytes.slice());
        document.fonts.add(font);
        return font.load();
      }
      case "forget":
        return void things.delete(order.id);
      case "repaint":
        return new Promise((resolve) => {
          requestAnimationFrame(resolve);
          setTimeout(resolve, LONGEST_WAIT);
        }).then(() => port.postMessage(null));
    }
  }

  async function obeyAll(orders: Order[]): Promise<void> {
    for (const order of orders) {
      try {
        const pending = obey(order);
        if (pending) await pending;
      } catch {
        // The game that is being replayed drew nothing, so what the browser refuses did not stop it.
      }
    }
  }

  port.onmessage = ({ data }: MessageEvent<Order[]>) => {
    queue = queue.then(() => obeyAll(data));
  };
}
