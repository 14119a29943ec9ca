// What a game finds in the frame's window, beside the core's clock and chance.

import type { KAPLAYCtx } from "kaplay";
import type { FromGame, ToGame } from "../../protocol/game.ts";
import { serveAssets } from "../assets.ts";
import { masterVolumeOf } from "../kaplay-insides.ts";
import { waitForClickToPlay } from "../web/autoplay.ts";
import { tellOfClosedFeatures } from "../web/closed.ts";
import { completeConsole } from "../web/console.ts";
import { installSilence } from "../web/silence.ts";
import { captureConsole, type GameConsole } from "./console.ts";
import { installStorage } from "./saved-data.ts";

interface PageHooks {
  send(message: FromGame): void;
  warn(error: Error): void;
  isReplaying(): boolean;
}

interface Sound {
  muted: boolean;
  still: boolean;
}

export interface Page {
  logs: GameConsole;
  setSound(k: KAPLAYCtx | undefined, sound: Sound): void;
}

function plug(k: KAPLAYCtx, { muted, still }: Sound): void {
  const [context, master] = [k.audioCtx, masterVolumeOf(k)];
  // Unplugged, not turned down: the volume is the game's to set.
  master.disconnect();
  if (!muted && !still) master.connect(context.destination);
  if (still) void context.suspend();
  else if (!k.debug.paused) void context.resume();
}

/** Call it before the core replaces the timers, which these use. */
export function furnishPage(
  { program, recording, until }: Extract<ToGame, { type: "start" }>,
  { send, warn, isReplaying }: PageHooks,
): Page {
  document.documentElement.lang = program.language;
  serveAssets(program.assets);
  for (const [name, type] of [
    ["localStorage", "data"],
    ["sessionStorage", "session"],
  ] as const) {
    // What a replay saves has been saved once already, and maybe overwritten since.
    const save = (entries: [string, string][]): unknown =>
      (until > 0 && isReplaying()) || send({ type, entries });
    installStorage(name, recording[type], save);
  }
  const logs = captureConsole(send);
  completeConsole(console, () => performance.now());
  tellOfClosedFeatures(warn);
  waitForClickToPlay();
  const setSilent = installSilence();
  setSilent(true);
  return {
    logs,
    setSound(k, sound) {
      setSilent(sound.muted || sound.still);
      if (k) plug(k, sound);
    },
  };
}

/** The game's clock stands while it is held. The browser's tools, asking then, get the real one. */
export function keepOutsideTimers(isOutside: () => boolean): { install(): void } {
  const real = { setTimeout, requestAnimationFrame };
  return {
    install() {
      for (const [name, native] of Object.entries(real)) {
        const virtual = Reflect.get(window, name) as (...args: unknown[]) => number;
        Reflect.set(window, name, (...args: unknown[]) =>
          isOutside() ? -Reflect.apply(native, window, args) : virtual(...args),
        );
      }
    },
  };
}
