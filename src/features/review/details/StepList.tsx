import type { JSX } from "preact";
import { reloadPage } from "../../../app/router.ts";
import { titleOf } from "../../../app/title.ts";
import type { Work } from "../../../formats/hand-in.ts";
import type { Localized } from "../../../project/language.ts";
import { Failure } from "../../../ui/Failure.tsx";
import { t } from "../../../ui/language.ts";
import { dateAndTime } from "../../../ui/units.ts";
import { hasWork } from "../../hand-in/hand-in.ts";
import { assignedSubjects, useTitles, type Subject } from "../../hand-in/subjects.ts";
import { COPY_WORDS } from "../../own-exercises/copies.ts";
import type { Topic } from "../book/topics.ts";
import {
  claimOf,
  originOf,
  ROW_WORDS,
  stepStates,
  subjectsOf,
  type Claim,
  type Row,
  type StepState,
} from "../rows.ts";
import { State } from "../State.tsx";
import { ExerciseReport, type StepReport } from "./ExerciseReport.tsx";

const FILES_NAMED = 12;

function leadOf(state: StepState, claim: Claim | undefined): Localized | undefined {
  if (state === "fail") {
    return {
      es: "La entrega lo da por superado, pero su código no pasa la comprobación:",
      en: "The hand-in says that it passed, but its code does not pass the check:",
    };
  }
  if (!claim?.tried || claim.outcome === undefined) return undefined;
  return claim.outcome.kind === "pass"
    ? {
        es: "Su código final sí lo supera. Quizá no pulsó Comprobar:",
        en: "Their final code does pass it. They may not have pressed Check:",
      }
    : {
        es: "Con su código final, la comprobación dice:",
        en: "On their final code, the check says:",
      };
}

function reportsOn(row: Row, subject: Subject): StepReport[] {
  const states = stepStates(row, subject);
  return subject.steps.map((step, at) => {
    const [state = "absent", claim] = [states[at], claimOf(row, subject.id, step)];
    const { message, stamp } = claim?.outcome ?? {};
    const isSame = stamp === row.parts[claim?.part ?? 0]?.own?.stamp;
    const note = stamp === undefined ? undefined : COPY_WORDS[isSame ? "same" : "differs"];
    return { step, state, message, note, lead: leadOf(state, claim) };
  });
}

function remarkOn(row: Row, works: Work[], topic: Topic | undefined): Localized | undefined {
  if (row.kind === "game") {
    return {
      es: "Es un juego compartido, no una entrega: no trae nombre ni respuestas. Cada paso se ha probado con su código final, que puede haber deshecho pasos anteriores.",
      en: "This is a shared game, not a hand-in: it has no name and no answers. Every step was tried on its final code, which may have undone earlier steps.",
    };
  }
  const done = works.flatMap(({ progress }) => Object.entries(progress));
  if (done.some(([id, work]) => hasWork(work) && !row.exercises.includes(id))) {
    return {
      es: "También trae ejercicios que este Recreo no tiene, y que no se han comprobado. Puede que se hiciera con una versión más nueva.",
      en: "It also has exercises that this Recreo does not, which were not checked. It may have been made with a newer release.",
    };
  }
  const wantsProject = topic?.assignment?.items.some(({ kind }) => kind === "project");
  if (wantsProject && row.assignment && !row.parts.some(({ chosen }) => chosen)) {
    return {
      es: "La tarea pide un proyecto libre, y esta entrega no lo trae.",
      en: "The assignment asks for a project of their own, and this hand-in has none.",
    };
  }
  if (row.exercises.length > 0) return undefined;
  return {
    es: "Esta entrega trae un proyecto, sin pasos ni respuestas. Míralo en Cambios y en Jugar.",
    en: "This hand-in has a project, with no steps or answers. See it under Changes and Play.",
  };
}

function ProjectLine({ row, work, part }: { row: Row; work: Work; part: number }): JSX.Element {
  const { project, chosen } = work;
  const trial = row.trials[part];
  const state = trial?.kind ?? (row.failure ? "unchecked" : "checking");
  const paths = [...Object.keys(project.files), ...Object.keys(project.assets)];
  const more = paths.length > FILES_NAMED ? `… (${paths.length})` : "";
  const title = titleOf({ ...project, name: row.parts[part]?.name ?? "" });
  return (
    <>
      <div class="row">
        <p class="spacer">
          {chosen && t({ es: "Proyecto libre: ", en: "Their own project: " })}
          <strong dir="auto">{title}</strong>{" "}
          <small class="muted">{paths.slice(0, FILES_NAMED).join(", ") + more}</small>
        </p>
        <p class="row">
          {t({ es: "Código final:", en: "Final code:" })}
          <State kind={state} words={t(ROW_WORDS[state])} />
        </p>
      </div>
      {trial?.message && <p class="callout warning">{t(trial.message)}</p>}
    </>
  );
}

export function StepList(props: { row: Row; works: Work[]; topic?: Topic }): JSX.Element {
  const { row, works, topic } = props;
  const assigned = assignedSubjects(topic?.assignment?.items ?? []);
  const unasked = subjectsOf([row]).filter(({ id }) => !assigned.some((it) => it.id === id));
  const subjects = [...assigned, ...unasked];
  const titles = useTitles(subjects);
  const remark = remarkOn(row, works, topic);
  const about = [topic?.assignment?.title, row.at && dateAndTime(row.at), originOf(row)];
  return (
    <div class="review-steps">
      {about.some(Boolean) && <p class="muted">{about.filter(Boolean).join(" · ")}</p>}
      {works.map((work, part) => (
        <ProjectLine key={part} row={row} work={work} part={part} />
      ))}
      {row.failure && <p class="callout warning">{t(row.failure)}</p>}
      {remark && <p class="callout">{t(remark)}</p>}
      {titles.failure && <Failure reason={titles.failure} retry={reloadPage} />}
      {subjects.map((subject) => (
        <ExerciseReport
          key={subject.id}
          {...{ subject, titles }}
          reports={reportsOn(row, subject)}
          works={row.kind === "hand-in" ? works : undefined}
        />
      ))}
    </div>
  );
}
