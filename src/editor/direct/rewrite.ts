import type { Language } from "../../project/language.ts";
import { applyEdits, type TextEdit } from "../../project/problem.ts";
import { difference } from "../text.ts";
import type { NumberSpot } from "./numbers.ts";

/** With Shift, a number moves this many steps at once. */
export const BIG_STEP = 10;

/** One file of an editor, as the number, colour and map editors see it. */
export interface Target {
  language: Language;
  /** Undefined once the file is gone. */
  text(): string | undefined;
  edit(edits: TextEdit[], gesture: object): void;
  focus(): void;
}

/**
 * Shows one version after another of the text as it is now, all in one undo step. It returns
 * false, and does nothing, once something else has changed the text.
 */
export function beginRewrite(target: Target): (edits: TextEdit[]) => boolean {
  const original = target.text() ?? "";
  const gesture = {};
  let current = original;
  return (edits) => {
    if (target.text() !== current) return false;
    const [before, after] = [current, applyEdits(original, edits)];
    current = after;
    if (after !== before) target.edit([difference(before, after)], gesture);
    return true;
  };
}

/** Steps by key. A run of them on one number is one undo step, and keeps one step size. */
export function createStepper(): (target: Target, spot: NumberSpot, steps: number) => void {
  let run:
    { spot: NumberSpot; steps: number; rewrite: ReturnType<typeof beginRewrite> } | undefined;
  return (target, spot, steps) => {
    // A space or a bracket may have come before the number since.
    if (run !== undefined && Math.abs(spot.start - run.spot.start) <= 1) {
      run.steps += steps;
      if (run.rewrite([run.spot.stepped(run.steps)])) return;
    }
    run = { spot, steps, rewrite: beginRewrite(target) };
    run.rewrite([spot.stepped(steps)]);
  };
}
