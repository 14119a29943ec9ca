import type { JSX } from "preact";
import { solutionWithheld } from "../../../app/assignments.ts";
import { notify, notifyFailure } from "../../../app/notices.ts";
import { project } from "../../../app/open-project.ts";
import type { CourseExercise, StepTarget } from "../../../catalog/exercises.ts";
import type { TaskStep } from "../../../catalog/prose.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { openDialog } from "../../../ui/open-dialog.ts";
import { reveal } from "../../code/editing.ts";
import { hasLines } from "../kinds/try-lines.ts";
import { locateTarget } from "../locate.ts";
import { updateStep } from "../progress.ts";

interface StepHelpProps {
  exercise: CourseExercise;
  step: number;
  text: TaskStep;
  /** How many of the hints are open. */
  hints: number;
}

function takeMeThere(target: StepTarget): void {
  const code = project.peek();
  const place = code && locateTarget(code, target);
  if (place) return reveal(place, { focus: true });
  notify({
    id: "no-target",
    tone: "info",
    text: {
      es: "Esa parte del original ya no está en tu código. Puedes verla en ⋯ › Mis cambios, sobre el código.",
      en: "That part of the starter is no longer in your code. You can see it in ⋯ › My changes, above the code.",
    },
  });
}

/** Help, a little at a time: the place in the code, each hint, and last the solution. */
export function StepHelp({ exercise, step, text, hints }: StepHelpProps): JSX.Element {
  const target = exercise.steps[step];
  const linesToCome = target && (text.puzzle?.lines.length ?? 0) > 0 && !hasLines(target);
  const count = `${hints + 1}/${text.hints.length}`;
  const hintsLeft = hints < text.hints.length;

  function showSolution(): void {
    import("../solutions/SolutionDialog.tsx").then(({ SolutionDialog }) => {
      openDialog.value = <SolutionDialog {...{ exercise, step }} />;
    }, notifyFailure);
  }

  return (
    <div class="row step-help">
      {target && !linesToCome && (
        <Button
          label={{ es: "Llévame allí", en: "Take me there" }}
          icon="code"
          look="quiet"
          onClick={() => takeMeThere(target)}
        />
      )}
      {!hintsLeft && solutionWithheld(exercise.id, step) ? (
        <small class="muted" role="status">
          {t({ es: "Tarea sin soluciones", en: "Solutions withheld" })}
        </small>
      ) : (
        <Button
          label={
            hintsLeft
              ? { es: `Pista ${count}`, en: `Hint ${count}` }
              : { es: "Solución", en: "Solution" }
          }
          icon="bulb"
          look="quiet"
          onClick={
            hintsLeft ? () => updateStep(exercise.id, step, { hints: hints + 1 }) : showSolution
          }
        />
      )}
    </div>
  );
}
