// Apart from the replay's commands, which carry the engine: the first frame reads this.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Localized } from "../../project/language.ts";
import type { Replay } from "../../sandbox/simulator/replay.ts";

export interface Ending {
  text: Localized;
  /** The `data-` attributes of the notice. */
  data?: Record<string, unknown>;
}

/** A simulation to watch. */
export interface Showing {
  /** By which its owner knows it. */
  id?: string;
  title: Localized;
  label?: string;
  /** Loads what it needs, and gives the way to start it. */
  prepare(): Promise<(host: HTMLElement) => Replay<Ending>>;
}

/** Something with a player and controls of its own, such as an example of the reference. */
export interface Guest {
  id: string;
  view: JSX.Element;
}

/** What has taken the place of the student's game. */
export const replayed = signal<Showing | Guest | undefined>(undefined);
