// A replay's frame. The game runs in the same worker as in the lab, where no real input reaches
// it, and draws on this frame's canvas.

import type { ReplayOrder } from "../../../protocol/simulation.ts";
import { spawnWorker } from "../spawn.ts";

/** In device pixels. A game in a wider frame is drawn at twice its size, to stay sharp. */
const WIDEST_PLAIN_FRAME = 800;

export function start(port: MessagePort): void {
  port.onmessage = ({ data: order }: MessageEvent<ReplayOrder>) => {
    const canvas = document.createElement("canvas");
    canvas.style.cssText = "width:100%;height:100%;object-fit:contain";
    document.body.append(canvas);
    const worker = spawnWorker(order, {
      canvas: canvas.transferControlToOffscreen(),
      pixelDensity: innerWidth * devicePixelRatio > WIDEST_PLAIN_FRAME ? 2 : 1,
      controls: order.controls,
    });
    // Any later message means that the game has hung.
    port.onmessage = () => worker.terminate();
  };
}
