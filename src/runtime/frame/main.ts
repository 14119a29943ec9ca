// The entry of the visible game's frame.

import type { FromGame, ToGame } from "../../protocol/game.ts";
import { warmUp } from "./canvas.ts";
import { runGame, type Command } from "./game.ts";

function prepareGlobals(): void {
  // The frame's policy does not cover WebRTC.
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) {
    Reflect.deleteProperty(window, name);
  }
  // Kaplay calls this on every frame, unguarded; it is missing or throws outside secure contexts.
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}

/** A frame that has just been added may not have been given its size yet. */
function whenSized(work: () => void): void {
  if (innerWidth > 0 && innerHeight > 0) work();
  else addEventListener("resize", () => whenSized(work), { once: true });
}

export function start(port: MessagePort): void {
  const send: (message: FromGame) => void = port.postMessage.bind(port);
  const early: Command[] = [];
  let obey = (command: Command): void => void early.push(command);

  prepareGlobals();
  port.onmessage = ({ data }: MessageEvent<ToGame>) => {
    if (data.type === "engine") {
      send({ type: "alive", busy: true });
      warmUp(data.script);
    }
    if (data.type === "engine" || data.type === "ping") return send({ type: "alive" });
    if (data.type !== "start") return obey(data);
    send({ type: "alive" });
    whenSized(() => {
      obey = runGame(data, send);
      early.forEach(obey);
    });
  };
}
