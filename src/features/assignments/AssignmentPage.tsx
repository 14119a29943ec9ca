// An assignment as a student sees it. Nothing is stored until they accept it or start on it.

import type { JSX } from "preact";
import { addressOf, navigate } from "../../app/address.ts";
import { accepted, keepOn, myFeedback } from "../../app/assignments.ts";
import { Link } from "../../app/Link.tsx";
import { reloadPage } from "../../app/router.ts";
import { removeWithUndo } from "../../app/shelves.ts";
import { titleOf } from "../../app/title.ts";
import type { Assignment, Item } from "../../formats/assignment.ts";
import type { Localized } from "../../project/language.ts";
import type { Progress } from "../../project/progress.ts";
import { Button } from "../../ui/Button.tsx";
import { Failure } from "../../ui/Failure.tsx";
import { t } from "../../ui/language.ts";
import { openDialog } from "../../ui/open-dialog.ts";
import { HandInForm } from "../hand-in/HandInDialog.tsx";
import { assignedSubjects, subjectOf, useTitles, type Titles } from "../hand-in/subjects.ts";
import { PassedSteps } from "../hand-in/Summary.tsx";
import { feedbackLink } from "./MyAssignments.tsx";
import { Tally, useProgress } from "./Tally.tsx";
import "./assignments.css";

const NEW: Localized = {
  es: "Si la guardas o la empiezas, esta tarea se queda en este navegador, en «Mis tareas» de la página de inicio.",
  en: "If you keep it or start it, this assignment stays in this browser, under “My assignments” on the front page.",
};
const CHANGED: Localized = {
  es: "Ya tienes esta tarea, pero este enlace trae cambios. Si la guardas o sigues con ella, sustituye a la que tenías. Tu progreso no cambia.",
  en: "You have this assignment already, but this link has changes. If you keep it or go on with it, it replaces the one that you had. Your progress stays.",
};

function ProjectLine(): JSX.Element {
  return (
    <>
      <span class="spacer">
        <strong>{t({ es: "Un proyecto tuyo", en: "A project of your own" })}</strong>
        <small>
          {t({ es: "Al entregar eliges cuál.", en: "You choose which when you hand in." })}
        </small>
      </span>
      <Link href={addressOf()} class="button plain">
        {t({ es: "Ver los juegos y mis proyectos", en: "See the games and my projects" })}
      </Link>
    </>
  );
}

function ItemLine(props: { item: Item; progress: Progress; titles: Titles }): JSX.Element {
  const { item, progress, titles } = props;
  if (item.kind === "project") return <ProjectLine />;
  const subject = subjectOf(item);
  if (subject === undefined) {
    const name = item.kind === "own" ? item.title : item.exercise;
    return (
      <span class="muted">
        {t({
          es: `Este Recreo no tiene el ejercicio «${name}». Recarga la página para actualizarlo, o avisa a tu docente.`,
          en: `This Recreo does not have the exercise “${name}”. Reload the page to update it, or tell your teacher.`,
        })}
      </span>
    );
  }
  const { id, steps, exercise } = subject;
  const work = progress[id];
  const next = steps.find((step) => work?.steps[step]?.passed === undefined);
  const step = String((next ?? steps[0] ?? 0) + 1);
  const href =
    item.kind === "own"
      ? `${addressOf()}#${item.link ?? ""}`
      : addressOf({ game: item.template, exercise: id, step });
  const numbers = steps.map((it) => it + 1).join(", ");
  const s = steps.length === 1 ? "" : "s";
  const about = [
    titleOf({ name: "", template: item.template }),
    exercise &&
      steps.length < exercise.steps.length &&
      t({ es: `solo paso${s} ${numbers}`, en: `only step${s} ${numbers}` }),
  ];
  const action = work ? { es: "Seguir", en: "Go on" } : { es: "Empezar", en: "Start" };
  return (
    <>
      <span class="spacer">
        <strong>{titles.titleOf(subject)}</strong>
        <small>{about.filter(Boolean).join(" · ")}</small>
      </span>
      <PassedSteps steps={steps} work={work} />
      <Link href={href} class={`button ${next === undefined ? "plain" : "primary"}`}>
        {t(next === undefined ? { es: "Abrir", en: "Open" } : action)}
        <span class="visually-hidden">{`: ${titles.titleOf(subject)}`}</span>
      </Link>
    </>
  );
}

function remove({ id, title }: Assignment): void {
  navigate(addressOf());
  removeWithUndo(accepted, id, {
    es: `Quitaste la tarea «${title}». Tu trabajo sigue aquí.`,
    en: `You removed the assignment “${title}”. Your work is still here.`,
  });
}

export default function AssignmentPage(props: { assignment: Assignment }): JSX.Element | null {
  const { assignment } = props;
  const { id, title, note, items, solutions } = assignment;
  const progress = useProgress(items);
  const titles = useTitles(assignedSubjects(items));
  const kept = accepted.all.value.get(id)?.assignment;
  const isKept = JSON.stringify(kept) === JSON.stringify(assignment);
  if (progress === undefined) return null;

  function acceptOnStart({ target }: MouseEvent): void {
    const starts = target instanceof Element && target.closest("a") !== null;
    if (starts && !isKept) void keepOn(accepted, assignment);
  }

  return (
    <main class="page assignment" data-testid="assignment">
      <div>
        <p class="muted">{t({ es: "Tarea", en: "Assignment" })}</p>
        <h1 dir="auto">{title}</h1>
      </div>
      {note !== "" && (
        <p class="assignment-note" dir="auto">
          {note}
        </p>
      )}
      {!isKept && (
        <div class="callout row">
          <p class="spacer">{t(kept ? CHANGED : NEW)}</p>
          <Button
            label={{ es: "Guardar la tarea", en: "Keep this assignment" }}
            onClick={() => keepOn(accepted, assignment)}
          />
        </div>
      )}
      {titles.failure && <Failure reason={titles.failure} retry={reloadPage} />}
      <ol class="term-list" onClick={acceptOnStart} onAuxClick={acceptOnStart}>
        {items.map((item, index) => (
          <li key={index} class="row">
            <ItemLine item={item} progress={progress} titles={titles} />
          </li>
        ))}
      </ol>
      {!solutions && (
        <p class="muted">
          {t({
            es: "En esta tarea tienes pistas, pero no soluciones.",
            en: "In this assignment you get hints, but no solutions.",
          })}
        </p>
      )}
      <div class="row">
        <Button
          label={{ es: "Entregar la tarea", en: "Hand in the assignment" }}
          icon="send"
          look="primary"
          data-testid="hand-in"
          onClick={() => (openDialog.value = <HandInForm assignment={assignment} />)}
        />
        <span class="spacer">
          <Tally items={items} progress={progress} />
        </span>
        {myFeedback.value.filter((it) => it.assignment?.id === id).map(feedbackLink)}
        {kept && (
          <Button
            label={{ es: "Quitar de mis tareas", en: "Remove from my assignments" }}
            icon="trash"
            look="quiet"
            onClick={() => remove(kept)}
          />
        )}
      </div>
    </main>
  );
}
