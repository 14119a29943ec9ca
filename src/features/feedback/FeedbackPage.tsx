// A teacher's mark and comment beside the work that they are about. Opening it stores nothing.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { addressOf } from "../../app/address.ts";
import { keptFeedback, titleOfFeedback } from "../../app/assignments.ts";
import { Link } from "../../app/Link.tsx";
import { titleOf } from "../../app/title.ts";
import { findExercise } from "../../catalog/exercises.ts";
import type { Feedback } from "../../formats/feedback.ts";
import type { Work } from "../../formats/hand-in.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { dateAndTime } from "../../ui/units.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { subjectsIn, useTitles, wholeExercise, type Subject } from "../hand-in/subjects.ts";
import { CodeView } from "../review/details/CodeView.tsx";
import { ExerciseReport } from "../review/details/ExerciseReport.tsx";
import { WorkPanel, WorkTabs, type Tab } from "../review/details/WorkTabs.tsx";
import { plainName } from "../review/rows.ts";
import { localWork } from "./local-work.ts";
import "./feedback.css";

const AS_HANDED_IN = {
  es: "Tu trabajo, tal como lo entregaste",
  en: "Your work, as you handed it in",
};
const AS_IT_IS = { es: "Tu trabajo, tal como está ahora", en: "Your work, as it is now" };
const ELSEWHERE = {
  es: "Tu juego no cabía en el enlace y no está en este navegador. Abre el enlace donde lo hiciste, o pide la corrección como archivo.",
  en: "Your game did not fit in the link, and is not in this browser. Open the link where you made it, or ask for the feedback as a file.",
};

function Steps({ feedback, works }: { feedback: Feedback; works: Work[] }): JSX.Element {
  const { results, parts } = feedback;
  const subjects = [...new Set(results.map(({ exercise }) => exercise))].flatMap(
    (id): Subject[] => {
      const exercise = findExercise(id);
      return exercise ? [wholeExercise(exercise)] : subjectsIn(parts, [id]);
    },
  );
  const titles = useTitles(subjects);
  return (
    <div class="review-steps">
      {subjects.length === 0 && (
        <p class="empty">
          {t({ es: "Esta entrega no tenía pasos.", en: "This hand-in had no steps." })}
        </p>
      )}
      {subjects.map((subject) => {
        const { id, exercise } = subject;
        const own = results.filter((result) => result.exercise === id);
        const step = String((own.find(({ kind }) => kind !== "pass")?.step ?? 0) + 1);
        return (
          <ExerciseReport
            key={id}
            {...{ subject, titles }}
            reports={own.map(({ kind, ...rest }) => ({ ...rest, state: kind }))}
            works={works.length > 0 ? works : undefined}
          >
            {exercise && (
              <Link
                href={addressOf({ game: exercise.template, exercise: id, step })}
                class="button plain"
              >
                {t({ es: "Ir al ejercicio", en: "Go to the exercise" })}
              </Link>
            )}
          </ExerciseReport>
        );
      })}
    </div>
  );
}

function KeepButton({ feedback }: { feedback: Feedback }): JSX.Element {
  const isKept =
    JSON.stringify(keptFeedback.all.value.get(feedback.id)) === JSON.stringify(bare(feedback));
  return (
    <Button
      label={
        isKept
          ? { es: "Quitar de Mis tareas", en: "Remove from My assignments" }
          : { es: "Guardar en Mis tareas", en: "Keep in My assignments" }
      }
      icon={isKept ? "trash" : "plus"}
      onClick={() => keptFeedback.set(feedback.id, isKept ? undefined : bare(feedback))}
    />
  );
}

/** The work is the student's own, so it is not kept a second time. */
function bare(feedback: Feedback): Feedback {
  return { ...feedback, works: undefined };
}

export default function FeedbackPage({ feedback }: { feedback: Feedback }): JSX.Element | null {
  const { student, at, mark, comment, results, parts } = feedback;
  const tab = useSignal<Tab>(results.length > 0 ? "steps" : "changes");
  const local = useLoaded(() => localWork(parts).catch(() => []), [parts]).value;
  if (local === undefined) return null;
  const works = feedback.works ?? local;
  return (
    <main class="page feedback" data-testid="feedback">
      <div class="feedback-card">
        <div>
          <p class="muted">{t({ es: "Corrección", en: "Feedback" })}</p>
          <h1 dir="auto">{plainName(titleOfFeedback(feedback), 120)}</h1>
          <p class="muted" translate={false}>
            {[plainName(student), at && dateAndTime(at)].filter(Boolean).join(" · ")}
          </p>
        </div>
        {mark !== "" && (
          <p class="feedback-mark">
            <span class="muted">{t({ es: "Nota", en: "Mark" })}</span>{" "}
            <strong dir="auto">{mark}</strong>
          </p>
        )}
        {comment !== "" && (
          <p class="feedback-comment" dir="auto">
            {comment}
          </p>
        )}
        {mark + comment === "" && (
          <p>{t({ es: "No trae nota ni comentario.", en: "It has no mark and no comment." })}</p>
        )}
        <div class="row">
          {local.map(({ address, project }) => (
            <Link key={address} href={address} class="button primary">
              {t({
                es: `Seguir con «${titleOf(project)}»`,
                en: `Go on with “${titleOf(project)}”`,
              })}
            </Link>
          ))}
          <KeepButton feedback={feedback} />
        </div>
      </div>
      <div class="feedback-work">
        <h2>{t(feedback.works || local.length === 0 ? AS_HANDED_IN : AS_IT_IS)}</h2>
        <div class="review-bar">
          <WorkTabs chosen={tab} />
        </div>
        <WorkPanel tab={tab.value}>
          {tab.value === "steps" ? (
            <Steps feedback={feedback} works={works} />
          ) : works.length > 0 ? (
            <CodeView works={works} show={tab.value} />
          ) : (
            <p class="callout">{t(ELSEWHERE)}</p>
          )}
        </WorkPanel>
      </div>
    </main>
  );
}
