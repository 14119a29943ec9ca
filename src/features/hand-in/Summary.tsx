import type { JSX } from "preact";
import { addressOf, navigate } from "../../app/address.ts";
import { project } from "../../app/open-project.ts";
import { reloadPage } from "../../app/router.ts";
import { titleOf } from "../../app/title.ts";
import type { CourseExercise } from "../../catalog/exercises.ts";
import type { Task } from "../../catalog/prose.ts";
import type { Work } from "../../formats/hand-in.ts";
import type { Localized } from "../../project/language.ts";
import type { ExerciseProgress } from "../../project/progress.ts";
import { Button } from "../../ui/Button.tsx";
import { Failure } from "../../ui/Failure.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { closeDialog } from "../../ui/open-dialog.ts";
import { showQuestion } from "../course/questions.ts";
import { StepDots } from "../course/StepDots.tsx";
import { answerOf, hasWork, questionsOf } from "./hand-in.ts";
import { stepsDone, useTitles, type Subject } from "./subjects.ts";

export function PassedSteps(props: { steps: number[]; work?: ExerciseProgress }): JSX.Element {
  const done = props.steps.map((step) => props.work?.steps[step]?.passed !== undefined);
  return <StepDots done={done} words={stepsDone(done)} />;
}

function goToQuestion({ id, template }: CourseExercise, step: number): void {
  closeDialog();
  if (project.peek()?.template === template) return showQuestion(id, step);
  navigate(addressOf({ game: template, exercise: id, step: String(step + 1) }));
}

interface LineProps {
  subject: Subject;
  title: string;
  task?: Task;
  work?: ExerciseProgress;
}

function ExerciseLine({ subject, title, task, work }: LineProps): JSX.Element {
  const { id, exercise, steps } = subject;
  const begun = hasWork(work);
  const questions = task && begun ? questionsOf(task).filter((step) => steps.includes(step)) : [];
  const unanswered = questions.filter((step) => answerOf(work, step) === "");
  const answers = questions.length - unanswered.length;
  const extras: (Localized | false)[] = [
    answers === 1 && { es: "Tu respuesta", en: "Your answer" },
    answers > 1 && { es: `Tus ${answers} respuestas`, en: `Your ${answers} answers` },
    (work?.figures ?? []).length > 0
      ? { es: "Tus cifras del laboratorio", en: "Your lab figures" }
      : begun &&
        exercise?.lab !== undefined && { es: "Sin cifras del laboratorio", en: "No lab figures" },
  ];
  const words = extras.flatMap((extra) => (extra ? t(extra) : [])).join(" · ");
  return (
    <li data-exercise={id}>
      <div class="row">
        <strong class="spacer">{title}</strong>
        <PassedSteps steps={steps} work={work} />
      </div>
      {words !== "" && <p class="muted">{words}</p>}
      {exercise &&
        unanswered.map((step) => (
          <p key={step} class="unanswered">
            <Icon name="warning" />
            <span class="spacer">
              {t({
                es: `La pregunta del paso ${step + 1} está sin responder.`,
                en: `The question in step ${step + 1} is unanswered.`,
              })}
            </span>
            <Button
              label={{ es: "Ir al ejercicio", en: "Go to the exercise" }}
              onClick={() => goToQuestion(exercise, step)}
            />
          </p>
        ))}
    </li>
  );
}

function contentsOf({ project }: Work): Localized {
  const [name, files] = [titleOf(project), Object.keys(project.files).length];
  const assets = Object.keys(project.assets).length;
  const [s, z] = [files === 1 ? "" : "s", assets === 1 ? "" : "s"];
  return {
    es: `«${name}» tal como está ahora: ${files} archivo${s} de código${assets ? ` y ${assets} recurso${z}` : ""}.`,
    en: `“${name}” as it is now: ${files} source file${s}${assets ? ` and ${assets} asset${z}` : ""}.`,
  };
}

const WITH_STEPS = {
  es: "El código con el que superaste cada paso.",
  en: "The code that passed each step.",
};
const NO_STEPS = {
  es: "Todavía no has superado ningún paso. Un paso cuenta cuando pulsas Comprobar y lo superas.",
  en: "You have not passed any step yet. A step counts once you press Check and pass it.",
};

export function Summary({ works, subjects }: { works: Work[]; subjects: Subject[] }): JSX.Element {
  const { titleOf, taskOf, failure } = useTitles(subjects);
  const workOn = (id: string): ExerciseProgress | undefined =>
    works.find(({ progress }) => progress[id])?.progress[id];
  const anyPassed = subjects.some(({ id }) => workOn(id)?.steps.some(({ passed }) => passed));
  return (
    <section class="hand-in-summary" data-testid="hand-in-summary">
      <h3 id="hand-in-summary">{t({ es: "Qué entregas", en: "What goes in" })}</h3>
      {failure && <Failure reason={failure} retry={reloadPage} />}
      <ul tabIndex={0} aria-labelledby="hand-in-summary">
        {subjects.map((subject) => (
          <ExerciseLine
            key={subject.id}
            subject={subject}
            title={titleOf(subject)}
            task={taskOf(subject)}
            work={workOn(subject.id)}
          />
        ))}
        <li>
          {works.map((work, index) => (
            <p key={index}>{t(contentsOf(work))}</p>
          ))}
          {subjects.length > 0 && <p>{t(anyPassed ? WITH_STEPS : NO_STEPS)}</p>}
        </li>
      </ul>
    </section>
  );
}
