import type { KAPLAYCtx, KAPLAYOpt } from "kaplay";
import { evaluateScript } from "../../protocol/script.ts";
import type * as Engine from "../engine.ts";
import type { Size } from "./graphics.ts";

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

type Scenes = KAPLAYCtx["_k"]["game"]["scenes"];

function watchScenes(entered: BootOptions["sceneEntered"]): Scenes {
  return new Proxy<Scenes>(
    {},
    {
      set: (scenes, name, setUp: (...args: unknown[]) => void) =>
        Reflect.set(scenes, name, (...args: unknown[]) => {
          entered(String(name), args);
          setUp(...args);
        }),
    },
  );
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
    k._k.game.scenes = watchScenes(boot.sceneEntered);
    // From here on, Kaplay calls this only to swap the game for its error screen.
    k._k.app.run = boot.caught;
    boot.started(k);
    if (options.global !== false) Object.assign(globalThis, k);
    return k;
  }
  return start as Kaplay;
}
