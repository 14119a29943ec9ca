import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Failure } from "../../app/lazy.tsx";
import { reloadPage, showExercise } from "../../app/router.ts";
import { language, t } from "../../app/settings.ts";
import { editorLoading, exerciseId } from "../../app/state.ts";
import { exercisesOf, passedSteps, type CourseExercise } from "../../catalog/exercises.ts";
import type { Task } from "../../catalog/prose.ts";
import { loadTask } from "../../catalog/texts.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { HandInButton } from "../hand-in/HandInButton.tsx";
import { warmUp } from "./checking.ts";
import { ExerciseView } from "./ExerciseView.tsx";
import { progress, template } from "./progress.ts";
import { StepDots } from "./StepDots.tsx";

interface Entry {
  exercise: CourseExercise;
  task: Task;
}

function ExerciseRow({ exercise, task, number }: Entry & { number: number }): JSX.Element {
  const done = passedSteps(exercise, progress.value?.[exercise.id]);
  const count = done.filter(Boolean).length;
  const words = { es: `${count} de ${done.length} pasos`, en: `${count} of ${done.length} steps` };
  return (
    <li>
      <button type="button" data-exercise={exercise.id} onClick={() => showExercise(exercise.id)}>
        <span class={`step-number ${count === done.length ? "done" : ""}`}>{number}</span>
        <span class="exercise-name">{task.title}</span>
        <StepDots done={done} words={words} />
      </button>
    </li>
  );
}

function ExerciseList({ entries }: { entries: Entry[] }): JSX.Element {
  const unknown = exerciseId.value;
  return (
    <div class="exercise-list">
      {unknown !== undefined && (
        <p class="callout warning" role="alert">
          {t({
            es: `Este juego no tiene ningún ejercicio que se llame «${unknown}».`,
            en: `This game has no exercise called “${unknown}”.`,
          })}
        </p>
      )}
      <ol>
        {entries.map((entry, index) => (
          <ExerciseRow key={entry.exercise.id} {...entry} number={index + 1} />
        ))}
      </ol>
      <div class="row">
        <p class="muted spacer">
          {t({
            es: "Recreo comprueba cada paso jugando a tu juego. Hazlos en orden, en el mismo archivo.",
            en: "Recreo checks each step by playing your game. Do them in order, in the same file.",
          })}
        </p>
        <HandInButton />
      </div>
    </div>
  );
}

export default function ExercisesPanel(): JSX.Element | null {
  const [id, code] = [template.value ?? "", language.value];
  const { value: entries, failure } = useLoaded(
    () =>
      Promise.all(
        exercisesOf(id).map(async (exercise) => ({
          exercise,
          task: await loadTask(exercise, code),
        })),
      ),
    [id, code],
  );
  const editorReady = editorLoading.value.state === "ready";
  useEffect(() => {
    if (editorReady) void warmUp();
  }, [editorReady]);

  if (failure) return <Failure reason={failure} retry={reloadPage} />;
  if (entries === undefined || progress.value === undefined) return null;
  const index = entries.findIndex(({ exercise }) => exercise.id === exerciseId.value);
  const entry = entries[index];
  if (entry === undefined) return <ExerciseList entries={entries} />;
  return <ExerciseView key={entry.exercise.id} {...entry} next={entries[index + 1]?.exercise.id} />;
}
