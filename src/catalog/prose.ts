// The shapes into which the build turns `lesson.*.md` and `task.*.md`.

import { escapeHtml } from "../project/escape-html.ts";
import type { Language } from "../project/language.ts";
import type { Literal } from "../protocol/build.ts";

/** Made from Recreo's own Markdown when the site is built. Never from a user's text. */
export type Html = string;

export interface LessonSection {
  title: string;
  /** The `#region` that it explains, or the exercise that it is about. */
  region?: string;
  exercise?: string;
  body: Html;
}

export interface Lesson {
  title: string;
  introduction: Html;
  sections: LessonSection[];
}

/** A line that a step brings. `html` leaves out the indentation. */
export interface GivenLine {
  text: string;
  html: Html;
}

interface Given {
  /** They go into the student's code. A prediction may have none. */
  lines: GivenLine[];
  /** Shown once the student has found out. */
  outcome: Html;
}

export interface Prediction extends Given {
  kind: "predict";
  question: Html;
  options: Html[];
  /** The option that comes true. */
  right: number;
}

export interface Bug extends Given {
  kind: "bug";
  /** The line that is wrong. */
  right: number;
}

/** Its lines are in an order that works. */
export interface Ordering extends Given {
  kind: "order";
}

export type Puzzle = Prediction | Bug | Ordering;

export interface TaskStep {
  title: string;
  goal: Html;
  /** What the check relies on. */
  check: Html;
  hints: Html[];
  question?: Html;
  puzzle?: Puzzle;
}

export interface Task {
  title: string;
  introduction: Html;
  steps: TaskStep[];
}

export const PLACEHOLDER = /\{\{(\w+)\}\}/g;

/**
 * Puts the value of the constant `NAME` in the place of each `{{NAME}}`. Spanish prose has a
 * decimal comma, and code keeps the point.
 */
export function fillIn(
  html: Html,
  valueOf: (name: string) => Literal | undefined,
  language: Language = "en",
): Html {
  return html.replace(PLACEHOLDER, (_, name: string, at: number) => {
    const value = valueOf(name) ?? name;
    const inCode = html.lastIndexOf("<code", at) > html.lastIndexOf("</code>", at);
    const comma = typeof value === "number" && language === "es" && !inCode;
    return escapeHtml(comma ? String(value).replace(".", ",") : String(value));
  });
}
