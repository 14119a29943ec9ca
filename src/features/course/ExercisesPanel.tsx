import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { reloadPage, showExercise } from "../../app/router.ts";
import { exerciseId } from "../../app/view.ts";
import { exercisesOf, passedSteps } from "../../catalog/exercises.ts";
import type { ExerciseWithTask } from "../../catalog/texts.ts";
import { Failure } from "../../ui/Failure.tsx";
import { t } from "../../ui/language.ts";
import { editorLoading } from "../code/editor-state.ts";
import { warmUp } from "./checking.ts";
import { ExerciseView } from "./ExerciseView.tsx";
import { progress, template } from "./progress.ts";
import { StepDots } from "./StepDots.tsx";
import type { ExerciseTools } from "./tools.ts";
import { useTasks } from "./useTasks.ts";
import "./course.css";

function ExerciseRow({
  exercise,
  task,
  number,
}: ExerciseWithTask & { number: number }): JSX.Element {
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

function ExerciseList({ entries }: { entries: ExerciseWithTask[] }): JSX.Element {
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
      <p class="muted">
        {t({
          es: "Recreo comprueba cada paso jugando a tu juego. Hazlos en orden, en el mismo archivo.",
          en: "Recreo checks each step by playing your game. Do them in order, in the same file.",
        })}
      </p>
    </div>
  );
}

export default function ExercisesPanel({ tools }: { tools: ExerciseTools }): JSX.Element | null {
  const { value: entries, failure } = useTasks(exercisesOf(template.value ?? ""));
  const editorReady = editorLoading.value.state === "ready";
  useEffect(() => {
    if (editorReady) void warmUp();
  }, [editorReady]);

  if (failure) return <Failure reason={failure} retry={reloadPage} />;
  if (entries === undefined || progress.value === undefined) return null;
  const index = entries.findIndex(({ exercise }) => exercise.id === exerciseId.value);
  const entry = entries[index];
  if (entry === undefined) return <ExerciseList entries={entries} />;
  const next = entries
    .slice(index + 1)
    .find(({ exercise }) => passedSteps(exercise, progress.value?.[exercise.id]).includes(false));
  return <ExerciseView key={entry.exercise.id} {...entry} tools={tools} next={next?.exercise.id} />;
}
