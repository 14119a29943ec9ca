// What both exports add to Kaplay, so that a game is the same outside Recreo as in it.

import type { KAPLAYCtx, KAPLAYOpt } from "kaplay";
import { replace } from "../replace.ts";
import { keepAccents } from "../web/accents.ts";
import { waitForClickToPlay } from "../web/autoplay.ts";

type Kaplay = (options?: KAPLAYOpt) => KAPLAYCtx;

/** With its canvas alone in full screen, Kaplay misplaces the pointer in a game that is scaled. */
function fillScreenWithPage(k: KAPLAYCtx): void {
  k.canvas.requestFullscreen = (options) => document.documentElement.requestFullscreen(options);
  replace(k, "isFullscreen", () => Boolean(document.fullscreenElement));
}

export function standalone(kaplay: Kaplay): Kaplay {
  waitForClickToPlay();
  return (options) => {
    const k = kaplay(options);
    keepAccents(k);
    if (!options?.canvas && !options?.root) fillScreenWithPage(k);
    return k;
  };
}
