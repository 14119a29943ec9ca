import type { JSX } from "preact";
import { reloadPage } from "../../../app/router.ts";
import { titleOf } from "../../../app/title.ts";
import { exercisesOf } from "../../../catalog/exercises.ts";
import type { Starter } from "../../../catalog/games.ts";
import { fillIn } from "../../../catalog/prose.ts";
import type { ExerciseWithTask } from "../../../catalog/texts.ts";
import type { Localized } from "../../../project/language.ts";
import type { Progress } from "../../../project/progress.ts";
import type { Project } from "../../../project/project.ts";
import { Failure } from "../../../ui/Failure.tsx";
import { language, t } from "../../../ui/language.ts";
import { Words } from "../../../ui/Words.tsx";
import { Figures } from "../../course/Figures.tsx";
import { Prose } from "../../course/Prose.tsx";
import { useTasks } from "../../course/useTasks.ts";
import { answerOf, hasWork } from "../../hand-in/hand-in.ts";
import {
  claimOf,
  originOf,
  plainName,
  ROW_WORDS,
  stateOf,
  STEP_WORDS,
  stepStates,
  type Row,
} from "../rows.ts";
import { State } from "../State.tsx";

/** Five times what the answer box takes: only a hand-made hand-in has more. */
const MAX_ANSWER_SHOWN = 20_000;

export interface Work {
  row: Row;
  project: Project;
  progress: Progress;
  starter: Starter;
}

function Answer({ text }: { text: string }): JSX.Element {
  if (text === "") return <p class="muted">{t({ es: "Sin respuesta.", en: "No answer." })}</p>;
  return (
    <blockquote dir="auto" translate={false}>
      {text.slice(0, MAX_ANSWER_SHOWN)}
      {text.length > MAX_ANSWER_SHOWN && "…"}
    </blockquote>
  );
}

function ExerciseReport({
  row,
  progress,
  starter,
  exercise,
  task,
}: Work & ExerciseWithTask): JSX.Element {
  const work = progress[exercise.id];
  const valueOf: Parameters<typeof fillIn>[1] = (name) =>
    starter.build.constants.find((constant) => constant.name === name)?.value;
  return (
    <section data-exercise={exercise.id}>
      <h3>{task.title}</h3>
      <ol>
        {stepStates(row, exercise).map((state, step) => {
          const { title, question } = task.steps[step] ?? {};
          const mark = claimOf(row, exercise.id, step)?.mark;
          return (
            <li key={step} data-testid="review-step" data-state={state}>
              <div class="row">
                <h4 class="spacer">{`${t({ es: "Paso", en: "Step" })} ${step + 1}: ${title}`}</h4>
                <State kind={state} words={t(STEP_WORDS[state])} />
              </div>
              {state === "fail" && (
                <p>
                  {t({
                    es: "La entrega lo da por superado, pero su código no pasa la comprobación:",
                    en: "The hand-in says that it passed, but its code does not pass the check:",
                  })}
                </p>
              )}
              {mark && (
                <p class="muted">
                  <Words text={mark.message} />
                </p>
              )}
              {question && row.kind === "hand-in" && (
                <div class="review-question">
                  <Prose html={fillIn(question, valueOf, language.value)} />
                  <Answer text={answerOf(work, step)} />
                </div>
              )}
            </li>
          );
        })}
        {work?.figures && work.figures.length > 0 && (
          <li>
            <h4>{t({ es: "Cifras del laboratorio", en: "Lab figures" })}</h4>
            <p class="muted">
              {t({
                es: "Son las que trae la entrega: Recreo no ha vuelto a calcularlas.",
                en: "These are the student's own, as handed in: Recreo has not re-run them.",
              })}
            </p>
            <Figures template={exercise.template} figures={work.figures} />
          </li>
        )}
      </ol>
    </section>
  );
}

function remarkOn({ row, progress }: Work): Localized | undefined {
  if (row.kind === "game") {
    return {
      es: "Es un juego compartido, no una entrega: no trae nombre ni respuestas. Cada paso se ha probado con su código final, que puede haber deshecho pasos anteriores.",
      en: "This is a shared game, not a hand-in: it has no name and no answers. Every step was tried on its final code, which may have undone earlier steps.",
    };
  }
  if (Object.entries(progress).some(([id, work]) => hasWork(work) && !row.exercises.includes(id))) {
    return {
      es: "También trae ejercicios que este Recreo no tiene, y que no se han comprobado. Puede que se hiciera con una versión más nueva.",
      en: "It also has exercises that this Recreo does not, which were not checked. It may have been made with a newer release.",
    };
  }
  if (row.exercises.length > 0) return undefined;
  return {
    es: "Esta entrega solo trae el juego: ningún paso superado y ninguna respuesta.",
    en: "This hand-in has only the game: no passed steps and no answers.",
  };
}

export function StepList(work: Work): JSX.Element {
  const { row, project } = work;
  const exercises = exercisesOf(row.template).filter(({ id }) => row.exercises.includes(id));
  const { value: columns = [], failure } = useTasks(exercises);
  const state = stateOf(row);
  const trouble = row.failure ?? row.trial?.message;
  const remark = remarkOn(work);
  const about = [titleOf({ ...project, name: "" }), plainName(project.name), originOf(row.source)];
  return (
    <div class="review-steps">
      <div class="row">
        <p class="muted spacer">{about.filter(Boolean).join(" · ")}</p>
        <p class="row">
          {t({ es: "Código final:", en: "Final code:" })}
          <State kind={state} words={t(ROW_WORDS[state])} />
        </p>
      </div>
      {trouble && <p class="callout warning">{t(trouble)}</p>}
      {remark && <p class="callout">{t(remark)}</p>}
      {failure && <Failure reason={failure} retry={reloadPage} />}
      {columns.map((column) => (
        <ExerciseReport key={column.exercise.id} {...work} {...column} />
      ))}
    </div>
  );
}
