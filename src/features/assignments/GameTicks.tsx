import type { JSX } from "preact";
import { exercisesOf, type CourseExercise } from "../../catalog/exercises.ts";
import { templates, type CatalogEntry } from "../../catalog/games.ts";
import type { Task } from "../../catalog/prose.ts";
import { t } from "../../ui/language.ts";
import { Tick } from "../../ui/Tick.tsx";
import { useTasks } from "../course/useTasks.ts";

/** The chosen steps of each exercise, by its id. */
export type Picked = Record<string, number[]>;

interface PickerProps {
  picked: Picked;
  pick(exercise: string, steps: number[]): void;
}

export const GAMES = templates.filter(({ hasExercises }) => hasExercises);

function ExerciseTicks(props: PickerProps & { exercise: CourseExercise; task: Task }): JSX.Element {
  const { exercise, task, picked, pick } = props;
  const all = [...exercise.steps.keys()];
  const chosen = picked[exercise.id] ?? [];
  const withStep = (step: number, on: boolean): number[] =>
    all.filter((it) => (it === step ? on : chosen.includes(it)));
  return (
    <li data-exercise={exercise.id}>
      <Tick checked={chosen.length > 0} change={(on) => pick(exercise.id, on ? all : [])}>
        {task.title} <small class="muted">{exercise.minutes && `${exercise.minutes} min`}</small>
      </Tick>
      {chosen.length > 0 && all.length > 1 && (
        <ul>
          {all.map((step) => (
            <li key={step}>
              <Tick
                checked={chosen.includes(step)}
                change={(on) => pick(exercise.id, withStep(step, on))}
              >
                {`${t({ es: "Paso", en: "Step" })} ${step + 1}: ${task.steps[step]?.title ?? ""}`}
              </Tick>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

export function GameTicks({ game, ...picker }: PickerProps & { game: CatalogEntry }): JSX.Element {
  const { value = [], failure } = useTasks(exercisesOf(game.id));
  return (
    <fieldset>
      <legend>{t(game.title)}</legend>
      {failure && <p class="callout warning">{t(failure)}</p>}
      <ul>
        {value.map((it) => (
          <ExerciseTicks key={it.exercise.id} {...it} {...picker} />
        ))}
      </ul>
    </fieldset>
  );
}
