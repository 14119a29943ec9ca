import { BlankImageData, NO_GRAPHICS, type Graphics, type Size } from "../drawing/graphics.ts";
import type { Order, Reference, Screen } from "./orders.ts";

/** Calls that give something which later calls are passed. */
const CREATES = /^create(?!ImageData)|^getImageData$|^getUniformLocation$/;
/** Calls that only answer. The answers are the simulation's, so the game plays out the same. */
const ASKS = /^(?:get|is|measure|read|create)/;
/** What a frame that nobody sees can do without. */
const PAINTS = new Set(["clear", "drawElements", "bufferSubData"]);

export interface RemoteGraphics extends Graphics {
  /** While false, the screen keeps its last picture. */
  shown: boolean;
  /** Resolves once the frame has carried out every order so far, and the screen is repainted. */
  repaint(): Promise<void>;
}

/** The simulation's stand-ins for canvases, which also send the frame all that is done to them. */
export function createRemoteGraphics(screen: Screen): RemoteGraphics {
  // Bound now: game code shares this thread, and could replace the method to get at the port.
  const post = screen.orders.postMessage.bind(screen.orders);
  const ids = new WeakMap<object, number>();
  const unused = new FinalizationRegistry((id: number) => order({ kind: "forget", id }));
  let lastId = 0;
  let waiting: Order[] = [];

  function order(next: Order): void {
    if (waiting.push(next) > 1) return;
    void Promise.resolve().then(() => {
      post(waiting);
      waiting = [];
    });
  }

  function register(standIn: object): number {
    ids.set(standIn, ++lastId);
    unused.register(standIn, lastId);
    return lastId;
  }

  /** Copies what it is given, since the game may change that before the order is sent. */
  function encode(value: unknown): unknown {
    if (Object(value) !== value) return typeof value === "symbol" ? undefined : value;
    if (Array.isArray(value)) return value.map(Number);
    if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
    const id = ids.get(value as object);
    if (value instanceof BlankImageData && (value.pixels || id === undefined)) {
      const { width, height, pixels } = value;
      return { width, height, pixels: pixels?.slice() } satisfies Reference;
    }
    return id === undefined ? undefined : ({ id } satisfies Reference);
  }

  function remote(standIn: object, on: number, constants: Record<string, number> = {}): object {
    const methods = new Map<string, unknown>();

    function call(name: string, args: unknown[]): unknown {
      const result: unknown = Reflect.apply(Reflect.get(standIn, name), standIn, args);
      if (CREATES.test(name)) {
        const made = (result ?? {}) as object;
        const id = register(made);
        order({ kind: "call", on, name, args: args.map(encode), id });
        return name.endsWith("Gradient") ? alias(made, id) : made;
      }
      if (!ASKS.test(name) && (graphics.shown || !PAINTS.has(name))) {
        order({ kind: "call", on, name, args: args.map(encode) });
      }
      return result;
    }

    return new Proxy(standIn, {
      get(_, name) {
        if (Object.hasOwn(constants, name)) return constants[name as string];
        const value: unknown = Reflect.get(standIn, name);
        if (typeof value !== "function" || typeof name !== "string") return value;
        if (!methods.has(name)) methods.set(name, (...args: unknown[]) => call(name, args));
        return methods.get(name);
      },
      set(_, name, value) {
        if (typeof value === "function") return Boolean(methods.set(String(name), value));
        order({ kind: "set", on, name: String(name), value: encode(value) });
        return Reflect.set(standIn, name, value);
      },
    });
  }

  /** For something that has methods of its own and is also passed to others. */
  function alias(standIn: object, id: number): object {
    const proxy = remote(standIn, id);
    ids.set(proxy, id);
    return proxy;
  }

  function openCanvas(canvas: Size, type: "2d" | "webgl"): number {
    const id = register(canvas);
    order({ kind: "canvas", id, type, size: { width: canvas.width, height: canvas.height } });
    return id;
  }

  const graphics: RemoteGraphics = {
    shown: false,
    ImageData: BlankImageData,
    pixelDensity: screen.pixelDensity,
    context2d: (canvas) => remote(NO_GRAPHICS.context2d(canvas), openCanvas(canvas, "2d")),
    webgl: (canvas) =>
      remote(NO_GRAPHICS.webgl(canvas), openCanvas(canvas, "webgl"), screen.webglConstants),
    openImage: (image, bytes, mediaType) =>
      order({ kind: "image", id: register(image), bytes, mediaType }),
    openFont: (family, bytes) => order({ kind: "font", family, bytes }),
    repaint: () =>
      new Promise((resolve) => {
        screen.orders.onmessage = () => resolve();
        order({ kind: "repaint" });
      }),
  };
  return graphics;
}
