// Starts a game that was exported as one HTML file.

import { base64 } from "@scure/base";
import type { KAPLAYOpt } from "kaplay";
import { evaluateScript } from "../../protocol/script.ts";
import type { TouchKeys } from "../../protocol/touch-keys.ts";
import { serveAssets } from "../assets.ts";
import type * as Engine from "../engine.ts";
import { startTouchKeys } from "../touch-keys/start.ts";
import { MemoryStorage } from "../web/memory-storage.ts";
import { standalone } from "./standalone.ts";

interface Contents {
  engine: string;
  bundle: string;
  /** Path and base64. */
  assets: [string, string][];
  touchKeys?: TouchKeys;
}

/** Game sites embed the page in a frame, where storage may throw. Then it lasts one visit. */
function ensureStorage(name: "localStorage" | "sessionStorage"): void {
  try {
    window[name].setItem("recreo:probe", "");
    window[name].removeItem("recreo:probe");
  } catch {
    Object.defineProperty(window, name, { value: new MemoryStorage() });
  }
}

/** Kaplay asks on every frame, and a frame that may not use gamepads throws. */
function ensureGamepads(): void {
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}

const contents: Contents = JSON.parse(document.getElementById("recreo-game")?.textContent ?? "");
serveAssets(Object.fromEntries(contents.assets.map(([path, data]) => [path, base64.decode(data)])));
ensureStorage("localStorage");
ensureStorage("sessionStorage");
ensureGamepads();

const engine = standalone(evaluateScript<typeof Engine>(contents.engine).kaplay);
// As in Recreo, a game of fixed size is scaled to fit its window.
Reflect.set(window, "kaplay", (options?: KAPLAYOpt) => {
  const k = engine(
    options?.width && options.height && !options.stretch
      ? { ...options, letterbox: true }
      : options,
  );
  startTouchKeys(k, contents.touchKeys);
  return k;
});
// Kaplay hears keys on its canvas only, and a click on an embedded page may land beside it.
addEventListener("focus", () => {
  if (document.activeElement === document.body) document.querySelector("canvas")?.focus();
});
document.head.append(
  Object.assign(document.createElement("script"), { type: "module", text: contents.bundle }),
);
