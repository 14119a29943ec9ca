// What an exercise says about the code that it starts from.

import type { JSX } from "preact";
import { notifyFailure } from "../../../app/notices.ts";
import { project } from "../../../app/open-project.ts";
import { askReset } from "../../../app/reset/ask-reset.ts";
import { exercisesOf, passedSteps, type CourseExercise } from "../../../catalog/exercises.ts";
import { loadStart } from "../../../catalog/starts.ts";
import { findRegions } from "../../../project/regions.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { locateRegion } from "../locate.ts";
import { progress } from "../progress.ts";
import "./starts.css";

interface Props {
  exercise: CourseExercise;
  /** The step in view. */
  step: number;
}

function WorkingCodeButton({
  exercise,
  step,
  primary,
}: Props & { primary?: boolean }): JSX.Element {
  function start(): void {
    import("./working-code.ts")
      .then(({ startFromWorkingCode }) => startFromWorkingCode(exercise, step))
      .catch(notifyFailure);
  }
  return (
    <Button
      label={{ es: "Usar código que funciona", en: "Start from working code" }}
      icon="reset"
      look={primary ? "primary" : "plain"}
      data-testid="working-code"
      onClick={start}
    />
  );
}

/** Whether the game lacks parts that the exercises before this one add, and they are not done. */
export function useSkipped(exercise: CourseExercise): boolean {
  const start = useLoaded(() => loadStart(exercise), [exercise]).value;
  const code = project.value;
  if (exercise.kind !== "stage" || start === undefined || code === undefined) return false;
  const all = exercisesOf(exercise.template);
  const before = all[all.findIndex(({ id }) => id === exercise.id) - 1];
  if (before && passedSteps(before, progress.value?.[before.id]).every(Boolean)) return false;
  return findRegions(start.texts.en.source).some(({ name }) => !locateRegion(code, name));
}

/** Above the step, since it cannot be done until this is settled. */
export function SkippedNote({ exercise, step }: Props): JSX.Element {
  return (
    <div class="callout warning start-note">
      <p>
        {t({
          es: "A tu juego le faltan partes de los ejercicios anteriores. Puedes empezar con ellas ya hechas: lo tuyo se guarda aparte.",
          en: "Your game lacks parts from earlier exercises. You can start with them done for you: your own is kept apart.",
        })}
      </p>
      <WorkingCodeButton {...{ exercise, step }} primary />
    </div>
  );
}

/** Below the step: the way back to code that works. */
export function StartAgain({ exercise, step }: Props): JSX.Element | null {
  if (exercise.kind === "bug-hunt") {
    return (
      <div class="start-note muted">
        <p>
          {t({
            es: "Este ejercicio usa una copia aparte del juego, con el error dentro. Tu propio juego no cambia.",
            en: "This exercise uses a separate copy of the game, with the bug in it. Your own game does not change.",
          })}
        </p>
        <Button
          label={{ es: "Empezar de nuevo", en: "Start again" }}
          icon="reset"
          data-testid="start-again"
          onClick={askReset}
        />
      </div>
    );
  }
  return exercise.kind === "stage" ? (
    <div class="start-note muted">
      <p>
        {t({
          es: "¿Tu juego dejó de funcionar? Puedes seguir con uno que funciona: lo tuyo se guarda aparte.",
          en: "Has your game stopped working? You can go on with one that works: your own is kept apart.",
        })}
      </p>
      <WorkingCodeButton {...{ exercise, step }} />
    </div>
  ) : null;
}
