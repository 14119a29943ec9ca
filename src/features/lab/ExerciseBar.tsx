import type { JSX } from "preact";
import { showExercise } from "../../app/router.ts";
import type { CourseExercise } from "../../catalog/exercises.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { figuresKeptFor, isChartKeptFor, keepChartFor, offerChart } from "./answer-figures.ts";
import { askingExerciseId } from "./asking.ts";
import { playForExercise } from "./plans.ts";
import { isBusy } from "./playing.ts";
import { comparedRuns } from "./runs.ts";

export function ExerciseBar({ exercise }: { exercise: CourseExercise }): JSX.Element {
  const sweep = exercise.lab?.sweep;
  const values = sweep && `${sweep.constant} = ${sweep.values.join(", ")}`;
  const hasOthers =
    !isBusy() &&
    comparedRuns.value.length > 0 &&
    figuresKeptFor(exercise.id).length > 0 &&
    !isChartKeptFor(exercise.id);

  function goBack(): void {
    // Games still to come may be for the answer too.
    if (!isBusy()) {
      offerChart();
      askingExerciseId.value = undefined;
    }
    showExercise(exercise.id);
    document.getElementById("tab-exercises")?.focus();
  }

  function replace(): void {
    // This button is about to go, and would take the keyboard's place with it.
    document.getElementById("lab-back")?.focus();
    keepChartFor(exercise.id);
  }

  return (
    <div class="lab-exercise-bar row">
      <Button
        label={
          values
            ? { es: `Comparar ${values}`, en: `Compare ${values}` }
            : { es: "Comparar mis pasos y el original", en: "Compare my steps and the starter" }
        }
        icon="flask"
        look="primary"
        aria-disabled={isBusy()}
        onClick={() => playForExercise(exercise)}
      />
      <p>
        {hasOthers
          ? t({
              es: "Tu respuesta conserva las cifras de otras pruebas.",
              en: "Your answer still has the figures of other runs.",
            })
          : t({
              es: "Las cifras se guardan junto a tu respuesta.",
              en: "The figures are kept beside your answer.",
            })}
      </p>
      {hasOthers && (
        <Button label={{ es: "Cambiarlas por estas", en: "Use these instead" }} onClick={replace} />
      )}
      <Button
        id="lab-back"
        label={{ es: "Volver al ejercicio", en: "Back to the exercise" }}
        icon="back"
        onClick={goBack}
      />
    </div>
  );
}
