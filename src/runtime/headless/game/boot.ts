import type { KAPLAYCtx, KAPLAYOpt } from "kaplay";
import { evaluateScript } from "../../../protocol/script.ts";
import type * as Engine from "../../engine.ts";
import { onSceneEntered, replaceErrorScreen } from "../../kaplay-insides.ts";
import type { Size } from "../drawing/graphics.ts";

export type Kaplay = typeof Engine.kaplay;

export interface BootOptions {
  engine: string;
  screen: Size;
  pixelDensity: number;
  /** Called before the game gets the context, and before it is copied to the globals. */
  started(k: KAPLAYCtx): void;
  sceneEntered(name: string, args: unknown[]): void;
  /** Kaplay caught an error in a frame, and has just written it to `console.error`. */
  caught(): void;
}

/** The `kaplay` function for one game, from an engine that no other game has used. */
export function freshKaplay(boot: BootOptions): Kaplay {
  const { kaplay } = evaluateScript<typeof Engine>(boot.engine);

  // Kaplay's own default applies only when it gets no options at all.
  function start(options: KAPLAYOpt = { tagsAsComponents: true }): KAPLAYCtx {
    if (options.width && options.height) {
      boot.screen.width = options.width * (options.scale ?? 1);
      boot.screen.height = options.height * (options.scale ?? 1);
    }
    const k: KAPLAYCtx = kaplay({
      ...options,
      pixelDensity: boot.pixelDensity,
      maxFPS: undefined,
    });
    k.debug.showLog = false;
    onSceneEntered(k, boot.sceneEntered);
    replaceErrorScreen(k, boot.caught);
    boot.started(k);
    if (options.global !== false) Object.assign(globalThis, k);
    return k;
  }
  return start as Kaplay;
}
