// A replay's frame. The game runs in the same worker as in the lab, where no real input reaches
// it, and this frame draws for it.

import type { ReplayOrder } from "../../../protocol/simulation.ts";
import { spawnWorker } from "../spawn.ts";
import { serveScreen } from "./screen.ts";

/** In device pixels. A game in a wider frame is drawn at twice its size, to stay sharp. */
const WIDEST_PLAIN_FRAME = 800;
const WEBGL_OPTIONS: WebGLContextAttributes = {
  antialias: true,
  stencil: true,
  alpha: true,
  preserveDrawingBuffer: true,
};

export function start(port: MessagePort): void {
  port.onmessage = ({ data: order }: MessageEvent<ReplayOrder>) => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = "width:100%;height:100%;object-fit:contain";
    const gl = canvas.getContext("webgl", WEBGL_OPTIONS);
    if (gl === null) return port.postMessage(null);
    const { port1, port2 } = new MessageChannel();
    serveScreen(port1, gl);
    const worker = spawnWorker(order, {
      orders: port2,
      webglConstants: Object.fromEntries(Object.entries(WebGLRenderingContext)),
      pixelDensity: innerWidth * devicePixelRatio > WIDEST_PLAIN_FRAME ? 2 : 1,
      controls: order.controls,
    });
    // Any later message means that the game has hung.
    port.onmessage = () => worker.terminate();
  };
}
