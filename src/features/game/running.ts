// One frame's run, as the page knows it.

import { keyOf, type Build, type Program } from "../../protocol/build.ts";
import type { Bookmark } from "../../protocol/recording.ts";
import type { TouchKeys } from "../../protocol/touch-keys.ts";
import type { GameFrame } from "../../sandbox/game-frames.ts";
import type { Source } from "./fault-list.ts";
import type { Plan } from "./plans.ts";

export interface Launch extends Source {
  /** `edit` keeps the player's moment. `run` starts from the top and takes the keyboard. */
  cause: "open" | "edit" | "run";
  touchKeys?: TouchKeys;
}

export interface Running extends Launch, Plan {
  frame: GameFrame;
  /** The build that the frame was given. `built` follows the text. */
  started: Build;
  bookmark?: Bookmark;
  arrived: boolean;
  crashed: boolean;
  /** The tunings that the frame has not answered yet, by revision. */
  tunings: Map<number, (applied: boolean) => void>;
}

export const valuesOf = ({ built }: Source): Program["values"] =>
  built.build.constants.map(({ value }) => value);

export function sameCode(one: Source, other: Source): boolean {
  const keys = ({ built }: Source): string => built.build.constants.map(keyOf).join();
  return (
    one.built.build.code === other.built.build.code &&
    keys(one) === keys(other) &&
    one.project.assets === other.project.assets
  );
}
