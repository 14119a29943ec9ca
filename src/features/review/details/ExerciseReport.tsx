// How each step of one exercise fared, with the student's answers. Teacher and student both see it.

import type { ComponentChildren, JSX } from "preact";
import { loadStarter } from "../../../catalog/games.ts";
import { fillIn } from "../../../catalog/prose.ts";
import type { Work } from "../../../formats/hand-in.ts";
import type { Localized } from "../../../project/language.ts";
import { language, t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { Words } from "../../../ui/Words.tsx";
import { Figures } from "../../course/Figures.tsx";
import { Picks } from "../../course/kinds/Picks.tsx";
import { Prose } from "../../course/Prose.tsx";
import { answerOf } from "../../hand-in/hand-in.ts";
import type { Subject, Titles } from "../../hand-in/subjects.ts";
import { STEP_WORDS, type StepState } from "../rows.ts";
import { State } from "../State.tsx";

/** Five times what the answer box takes: only a hand-made hand-in has more. */
const MAX_ANSWER_SHOWN = 20_000;

export interface StepReport {
  step: number;
  state: StepState;
  /** What the check said, with a line to go before it and one to go after. */
  message?: Localized;
  lead?: Localized;
  note?: Localized;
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

interface ReportProps {
  subject: Subject;
  titles: Titles;
  reports: StepReport[];
  /** With none, questions are left out. */
  works?: Work[];
  /** They stand beside the title. */
  children?: ComponentChildren;
}

export function ExerciseReport({
  subject,
  titles,
  reports,
  works,
  children,
}: ReportProps): JSX.Element | null {
  const { id, exercise } = subject;
  const task = titles.taskOf(subject);
  const work = works?.find(({ progress }) => progress[id])?.progress[id];
  const { value: starter, failure } = useLoaded(
    async () => exercise && loadStarter(exercise.template),
    [id],
  );
  if (exercise && !(task && (starter ?? failure))) return null;
  const valueOf: Parameters<typeof fillIn>[1] = (name) =>
    starter?.build.constants.find((constant) => constant.name === name)?.value;
  return (
    <section data-exercise={id}>
      <div class="row">
        <h3 class="spacer">{titles.titleOf(subject)}</h3>
        {children}
      </div>
      <ol>
        {reports.map(({ step, state, message, lead, note }) => {
          const text = task?.steps[step];
          const number = `${t({ es: "Paso", en: "Step" })} ${step + 1}`;
          return (
            <li key={step} data-testid="review-step" data-state={state}>
              <div class="row">
                <h4 class="spacer">{text ? `${number}: ${text.title}` : number}</h4>
                <State kind={state} words={t(STEP_WORDS[state])} />
              </div>
              {lead && <p>{t(lead)}</p>}
              {message && (
                <p class="muted">
                  <Words text={message} /> {note && t(note)}
                </p>
              )}
              {text && <Picks text={text} picks={work?.steps[step]?.picks} />}
              {text?.question && works && (
                <div class="review-question">
                  <Prose html={fillIn(text.question, valueOf, language.value)} />
                  <Answer text={answerOf(work, step)} />
                </div>
              )}
            </li>
          );
        })}
        {exercise && work?.figures && work.figures.length > 0 && (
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
