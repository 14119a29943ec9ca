// Apart from the replay's commands, which carry the engine: the first frame reads this.

import { signal } from "@preact/signals";
import type { GameResult, LabRun } from "../../../project/progress.ts";

/** The lab game that has taken the place of the student's. */
export const replayed = signal<{ run: LabRun; game: GameResult } | undefined>(undefined);
