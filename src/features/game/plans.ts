// Where a new frame is to take the game, and what to do when it cannot get there.

import type { Build } from "../../protocol/build.ts";
import {
  MAX_RECORDED_STEPS,
  STEPS_PER_SECOND,
  type Bookmark,
  type Recording,
} from "../../protocol/recording.ts";
import type { RunStatus } from "./status.ts";
import { forEdit, newTape, rewound, type SceneEntry, type Tape } from "./tape.ts";

/** Every edit replays the play, counted from its first press, so this bounds the wait. */
export const MAX_REPLAYED_MINUTES = 10;
/** How long before a crash, or a change of scene, "just before" is. */
export const JUST_BEFORE = STEPS_PER_SECOND / 2;

const PRESSES = ["keydown", "mousedown", "touchstart", "press", "click", "wheel", "gamepads"];

/** A moment of the play, and the scenes that led to it. */
export interface Moment {
  step: number;
  scenes: SceneEntry[];
}

export interface Plan {
  tape: Tape;
  until: number;
  /** Where the student was. A replay that stops short leaves it owed to the next edit. */
  wanted?: Moment;
  /** The same code has had a frame already, and its problems stay. */
  again?: boolean;
  /** What to tell on arrival. */
  status?: RunStatus;
}

export interface Origin {
  tape: Tape;
  build: Build;
  bookmark?: Bookmark;
  owed?: Moment;
  paused: boolean;
}

export function fromTop(recording: Recording, status?: RunStatus): Plan {
  return { tape: newTape(recording), until: 0, status };
}

/** `fresh` is a recording with nothing in it. */
export function planEdit(origin: Origin, build: Build, fresh: Recording): Plan {
  const { tape, bookmark, owed } = origin;
  const { seed, entry, inputs } = tape.recording;
  const wanted = owed ?? { step: tape.step, scenes: tape.scenes };
  const firstPress = inputs.find(([, type]) => PRESSES.includes(type))?.[0];
  // Nobody has a place in a game that has only been watched, and its start is what they want to see.
  if (firstPress === undefined && !origin.paused) {
    return entry
      ? fromTop({ ...fresh, seed, entry })
      : fromTop({ ...fresh, seed }, { kind: "from-top" });
  }
  const played = wanted.step - (firstPress ?? 0);
  if (played > MAX_REPLAYED_MINUTES * 60 * STEPS_PER_SECOND || wanted.step > MAX_RECORDED_STEPS) {
    return fromTop({ ...fresh, seed, entry: bookmark ?? {} });
  }
  const edited = forEdit(rewound(tape), origin.build, build);
  return { tape: edited, until: wanted.step, wanted, status: { kind: "same-moment" } };
}

export function planSeek(tape: Tape, step: number): Plan {
  return { tape: rewound(tape), until: step, again: true };
}

export function stopBefore({ tape, wanted }: Plan, step: number, status: RunStatus): Plan {
  return { ...planSeek(tape, Math.max(0, step - JUST_BEFORE)), wanted, status };
}

/** The step at which a replay that ends in another scene left the way that the play took. */
export function partingStep({ tape, wanted, until }: Plan): number | undefined {
  if (wanted?.step !== until) return undefined;
  const [was, is] = [wanted.scenes.filter(([step]) => step <= until), tape.scenes];
  if (was.at(-1)?.[1] === is.at(-1)?.[1]) return undefined;
  let index = 0;
  while (was[index]?.[1] === is[index]?.[1]) index += 1;
  return Math.min(was[index]?.[0] ?? until, is[index]?.[0] ?? until);
}

/** What became of a play that was too long to replay. */
export function reentryStatus(
  { recording: { entry } }: Tape,
  reentered?: string,
): RunStatus | undefined {
  if (entry === undefined) return undefined;
  if (reentered !== undefined) return { kind: "reentered", scene: reentered };
  return { kind: "fell-back", scene: entry.current?.name };
}
