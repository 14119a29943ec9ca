// What a step of these kinds needs before its check. The button stands beside Check, where it is
// always in view.

import type { Signal } from "@preact/signals";
import type { JSX, TargetedMouseEvent } from "preact";
import type { CourseExercise } from "../../../catalog/exercises.ts";
import type { TaskStep } from "../../../catalog/prose.ts";
import { Button } from "../../../ui/Button.tsx";
import { updateStep } from "../progress.ts";
import { textsOf } from "./parts.tsx";
import { linesToPut, tryLines } from "./try-lines.ts";

interface Standing {
  exercise: CourseExercise;
  step: number;
  text: TaskStep;
  picks: number[] | undefined;
  /** The option of a prediction that is ticked, and not yet kept. */
  considered: Signal<number | undefined>;
}

const PICK = { es: "Elegir respuesta", en: "Pick an answer" };
const KEEP = { es: "Guardar respuesta", en: "Keep my answer" };
const TRY = { es: "Probarlo en mi juego", en: "Try it in my game" };
const TRY_ORDER = { es: "Probar este orden", en: "Try this order" };
const PUT = { es: "Poner las líneas", en: "Put the lines in" };

function goToOptions({ currentTarget }: TargetedMouseEvent<HTMLElement>): void {
  const puzzle = currentTarget.closest(".exercise")?.querySelector(".puzzle");
  puzzle?.querySelector("input")?.focus({ preventScroll: true });
  puzzle?.scrollIntoView({ block: "end" });
}

export function firstMove(standing: Standing, look: "plain" | "primary"): JSX.Element | undefined {
  const { exercise, step, text, picks, considered } = standing;
  const [target, { puzzle }] = [exercise.steps[step], text];
  if (target === undefined || puzzle === undefined) return undefined;

  if (puzzle.kind === "predict" && picks === undefined) {
    const option = considered.value;
    if (option === undefined) return <Button label={PICK} look={look} onClick={goToOptions} />;
    const brings = puzzle.lines.length > 0;
    const keep = (): void => {
      void updateStep(exercise.id, step, { picks: [option] });
      if (brings) void tryLines(target, textsOf(puzzle.lines));
    };
    return <Button label={brings ? TRY : KEEP} look={look} data-testid="predict" onClick={keep} />;
  }

  const lines = linesToPut(target, text, picks);
  if (lines === undefined) return undefined;
  const put = ({ currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    // The button is about to go, and would take the keyboard's place in the page with it.
    currentTarget.closest<HTMLElement>(".panel")?.focus();
    void tryLines(target, lines);
  };
  const label = puzzle.kind === "order" ? TRY_ORDER : PUT;
  return <Button label={label} look={look} data-testid="try-lines" onClick={put} />;
}
