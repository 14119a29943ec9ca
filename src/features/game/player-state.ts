// What the page shows of a player, and the switches that steer it.

import { signal, type Signal } from "@preact/signals";
import type { Built } from "../../app/compiling.ts";
import type { Inspection, Motion } from "../../protocol/game.ts";
import type { Cover, RunStatus } from "./status.ts";

/** In steps. */
export interface Timeline {
  /** The moment that is shown, or that a replay is on its way to. */
  step: number;
  length: number;
  changedFrom?: number;
  /** The share of a replay that is done, while there is one. */
  progress?: number;
}

export interface PlayerState {
  cover: Signal<Cover | undefined>;
  status: Signal<RunStatus | undefined>;
  motion: Signal<Motion>;
  slowMotion: Signal<boolean>;
  autopilot: Signal<boolean>;
  /** Something else is shown in the game's place, and the game waits. */
  away: Signal<boolean>;
  /** What the game itself last said, which is a moment behind `motion`. */
  moving: Signal<boolean>;
  timeline: Signal<Timeline>;
  /** The text that the visible game stands for. */
  shown: Signal<Built | undefined>;
  /** The constants of `shown` that went into a set-up. The others are live. */
  builtIn: Signal<number[]>;
  /** While this is on the game fills `inspection`, and a click on it, held, picks an object. */
  inspecting: Signal<boolean>;
  inspection: Signal<Inspection | undefined>;
  hitboxes: Signal<boolean>;
  /** The frame's part of the inspector, which comes with its panel. */
  inspectorScript: Signal<string | undefined>;
}

export function createPlayerState(): PlayerState {
  return {
    cover: signal({ kind: "starting" }),
    status: signal(undefined),
    motion: signal("playing"),
    slowMotion: signal(false),
    autopilot: signal(false),
    away: signal(false),
    moving: signal(false),
    timeline: signal({ step: 0, length: 0 }),
    shown: signal(undefined),
    builtIn: signal([]),
    inspecting: signal(false),
    inspection: signal(undefined),
    hitboxes: signal(false),
    inspectorScript: signal(undefined),
  };
}
