import type { Localized } from "./language.ts";
import type { Code } from "./project.ts";

export interface StepProgress {
  /** The code that passed the step. A passed step stays passed. */
  passed?: Code;
  /** How many hints have been opened. */
  hints?: number;
  /** The student's words, kept and never graded. */
  answer?: string;
  /**
   * What the student chose, counting from 0: the option that they predicted, the lines that they
   * suspected, or their order of the lines. A step is passed by its code, never by these.
   */
  picks?: number[];
}

/** One metric of one lab run. `low` and `high` bound the 95 % interval; null with few games. */
export interface LabFigure {
  label: string;
  metric: string;
  /** The games in the mean. */
  games: number;
  /** All the games of the run. Figures without it have intervals that were not cut to a range. */
  played?: number;
  mean: number;
  low: number | null;
  high: number | null;
}

export interface ExerciseProgress {
  /** By step, in order. It may be shorter than the exercise. */
  steps: StepProgress[];
  /** Lab figures kept beside the answer. */
  figures?: LabFigure[];
}

/** A student's work on one template, by exercise id. */
export type Progress = Record<string, ExerciseProgress>;

/** How one game of the bot ended. */
export interface GameResult {
  seed: number;
  /** `endless`: still going at the template's time limit. `stuck`: the bot could not play. */
  outcome: "finished" | "crashed" | "hung" | "endless" | "stuck";
  /** By metric id. A metric that does not apply to this game is left out. */
  metrics: Record<string, number>;
  /** Seconds of game time. */
  seconds: number;
  /** Why it did not finish. */
  reason?: Localized;
}

export interface LabRun {
  id: string;
  label: string;
  /** Milliseconds since 1970. */
  at: number;
  code: Code;
  games: GameResult[];
}
