// What a game and its exercises tell the page about themselves.

export interface Text {
  es: string;
  en: string;
}

export interface Metric {
  /** Stable: it names a column in CSV files and hand-ins. */
  id: string;
  label: Text;
  /** A share is 0 or 1 in each game, and is shown as a percentage. */
  kind?: "share";
}

/** The default export of `<game>/template.ts`. */
export interface Template {
  /** Its place in the gallery. */
  order: number;
  title: Text;
  /** One sentence for the gallery. */
  summary: Text;
  /** Keys whose work a tap on the game does as well. They get no on-screen button. */
  keysByTouch?: string[];
  /** Present when the folder has a `bot.ts`. */
  lab?: {
    /** How the bot plays, in a sentence or two. */
    bot: Text;
    /** The first one is shown first. One of them must be `score`. */
    metrics: Metric[];
    /** A game still going after this much game time counts as never ending. */
    maxSeconds: number;
  };
}

/** Where "take me there" goes: the first line of the region that has the text `find`. */
export interface StepTarget {
  region: string;
  find?: string;
  /**
   * A step that brings lines of its own makes its region: below the first line that has this text,
   * or else at the end of the game.
   */
  after?: string;
}

/** The default export of `<game>/exercises/<id>/exercise.ts`. */
export interface Exercise {
  /** Its place in the game's list, easiest first. */
  order: number;
  /**
   * An experiment changes a value or a rule to compare; a feature adds something that stays.
   * A bug hunt mends the faults that its `start.patch` plants, in a draft of its own. A stage
   * takes a growing game further, from where the stage before it ended.
   */
  kind: "experiment" | "feature" | "bug-hunt" | "stage";
  /**
   * Shown as easy, medium or hard: 1 needs no typed code before it, 2 changes code that is there,
   * and 3 writes new code.
   */
  level?: 1 | 2 | 3;
  /** About how long a student takes. */
  minutes?: number;
  steps: StepTarget[];
  /** Sends the student to the lab, to compare this metric, with a sweep if one is given. */
  lab?: { metric: string; sweep?: { constant: string; values: number[] } };
}
