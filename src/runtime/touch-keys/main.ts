// On-screen buttons for the keys that a game reads. It reaches a game as a script of its own.

import type { KAPLAYCtx } from "kaplay";
import { createButtons } from "./buttons.ts";
import { createKeyboard } from "./keyboard.ts";
import { layOut } from "./keys.ts";
import { watchKeys } from "./watch.ts";

/** Call it before the game's code has the engine. `covered` are the keys that need no button. */
export function showTouchKeys(k: KAPLAYCtx, covered: string[]): void {
  if (!matchMedia("(pointer: coarse)").matches) return;
  const show = createButtons(createKeyboard(k));
  watchKeys(k, (choices) => show(layOut(choices, covered)));
}
