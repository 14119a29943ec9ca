import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { CourseExercise } from "../../../catalog/exercises.ts";
import type { TaskStep } from "../../../catalog/prose.ts";
import { progress, updateStep } from "../progress.ts";
import { FindBug } from "./FindBug.tsx";
import { OrderLines } from "./OrderLines.tsx";
import { Predict } from "./Predict.tsx";
import "./kinds.css";

interface StepPuzzleProps {
  exercise: CourseExercise;
  step: number;
  text: TaskStep;
  /** The option of a prediction that is ticked, and not yet kept. */
  considered: Signal<number | undefined>;
}

/** The prediction, the bug or the lines to order of a step that has one. */
export function StepPuzzle({
  exercise,
  step,
  text: { puzzle },
  considered,
}: StepPuzzleProps): JSX.Element | null {
  const target = exercise.steps[step];
  if (puzzle === undefined || target === undefined) return null;
  const work = progress.value?.[exercise.id]?.steps[step];
  const shared = {
    target,
    passed: work?.passed !== undefined,
    picks: work?.picks ?? [],
    keep: (picks: number[]) => void updateStep(exercise.id, step, { picks }),
  };
  return (
    <div key={step} class="puzzle" data-testid="puzzle" data-kind={puzzle.kind}>
      {puzzle.kind === "predict" && <Predict {...{ puzzle, considered }} {...shared} />}
      {puzzle.kind === "bug" && <FindBug puzzle={puzzle} {...shared} />}
      {puzzle.kind === "order" && <OrderLines puzzle={puzzle} {...shared} />}
    </div>
  );
}
