import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { assignmentsRead, exerciseOfItem, myAssignments } from "../../app/assignments.ts";
import { openedFrom, project } from "../../app/open-project.ts";
import { reloadPage } from "../../app/router.ts";
import { CUT_LINKS, Sendable } from "../../app/Sendable.tsx";
import { store } from "../../app/store.ts";
import { titleOf } from "../../app/title.ts";
import { exerciseId } from "../../app/view.ts";
import type { Assignment, Item } from "../../formats/assignment.ts";
import { ownerOf } from "../../formats/exercise/ids.ts";
import { partOf } from "../../formats/feedback.ts";
import { worksOf, type HandIn } from "../../formats/hand-in.ts";
import type { Shared } from "../../formats/shared.ts";
import { readLocal, writeLocal } from "../../storage/local.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Failure } from "../../ui/Failure.tsx";
import { t } from "../../ui/language.ts";
import { Select } from "../../ui/Select.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { collectAssignment, collectProject, type Collected, type Open } from "./collecting.ts";
import { assignedSubjects, subjectsIn } from "./subjects.ts";
import { Summary } from "./Summary.tsx";
import "./hand-in.css";

const NAME_KEY = "student-name";
const MAX_NAME_LENGTH = 80;

const FILE_ONLY = {
  es: `Entrega el archivo: tu enlace tendría más de 2000 caracteres, y ${CUT_LINKS.es}`,
  en: `Hand in the file: your link would be over 2,000 characters, and ${CUT_LINKS.en}`,
};
const NO_NAME = {
  es: "Escribe un nombre antes de enviarla, o tu docente no sabrá de quién es la entrega.",
  en: "Write a name before you send this, or your teacher will not know whose it is.",
};
const SEND_IT = {
  es: "Recreo no envía nada: mándaselo tú a tu docente. Si luego cambias algo, entrega otra vez.",
  en: "Recreo sends nothing: you send this to your teacher. If you change something later, hand in again.",
};

function whatIsOpen(): Open | undefined {
  const [current, id] = [project.peek(), openedFrom.peek()?.id];
  return current && { id, project: current, exercise: ownerOf(id)?.id ?? exerciseId.peek() };
}

/** The newest one that asks for what is on screen. */
function likeliestAssignment({ project, exercise }: Open): Assignment | undefined {
  const asksForIt = (item: Item, age: number): boolean => {
    if (item.kind === "project") return age === 0 && exercise === undefined;
    if (exercise !== undefined) return exerciseOfItem(item) === exercise;
    return item.kind === "exercise" && item.template === project.template && project.name === "";
  };
  return myAssignments.peek().find(({ items }, age) => items.some((item) => asksForIt(item, age)));
}

/** By id, the open one first. A shared game that is open has the id "". */
async function projectChoices(open: Open | undefined): Promise<[id: string, title: string][]> {
  const others = (await store.list()).filter(({ id, damaged }) => !damaged && id !== open?.id);
  const all = [...(open ? [{ ...open.project, id: open.id ?? "" }] : []), ...others];
  return all.filter(({ id }) => ownerOf(id) === undefined).map((it) => [it.id, titleOf(it)]);
}

function Delivery({ collected, student }: { collected: Collected; student: string }): JSX.Element {
  const at = useMemo(() => Date.now(), []);
  const handIn = useMemo((): HandIn => ({ student, ...collected, at }), [collected, student]);
  const shared = useMemo((): Shared => ({ kind: "hand-in", handIn }), [handIn]);
  const works = worksOf(handIn);
  const begun = works.flatMap(({ progress }) => Object.keys(progress));
  const { assignment } = handIn;
  const title = assignment?.title ?? titleOf(handIn.project);
  return (
    <>
      <Summary
        works={works}
        subjects={
          assignment ? assignedSubjects(assignment.items) : subjectsIn(works.map(partOf), begun)
        }
      />
      <p class={`hand-in-note ${student === "" ? "callout warning" : "muted"}`}>
        {t(student === "" ? NO_NAME : SEND_IT)}
      </p>
      <Sendable
        shared={shared}
        name="hand-in"
        label={{ es: "Enlace de tu entrega", en: "Your hand-in's link" }}
        fileName={[student, title].filter(Boolean).join(" - ")}
        fileOnly={FILE_ONLY}
      />
    </>
  );
}

/** With no `assignment`, it hands in the open project or an assignment that the student chooses. */
export function HandInForm(props: { assignment?: Assignment }): JSX.Element {
  const name = useSignal(readLocal(NAME_KEY) ?? "");
  /** An assignment's id, or "" for the open project alone. */
  const picked = useSignal<string | undefined>(undefined);
  const pickedProject = useSignal<string | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);
  const open = useMemo(whatIsOpen, [project.value]);
  useEffect(() => void (name.peek() === "" && field.current?.focus()), []);

  const { value, failure } = useLoaded(async () => {
    await assignmentsRead;
    const id = picked.value ?? (open && likeliestAssignment(open)?.id);
    const assignment = props.assignment ?? myAssignments.peek().find((it) => it.id === id);
    if (assignment === undefined) return open && { collected: await collectProject(open) };
    const asksForOne = assignment.items.some(({ kind }) => kind === "project");
    const choices = asksForOne ? await projectChoices(open) : undefined;
    const chosen = pickedProject.value ?? choices?.[0]?.[0];
    const collected = await collectAssignment(assignment, choices && chosen, open);
    return { collected, choices, chosen };
  }, [open, picked.value, pickedProject.value]);

  function rename(typed: string): void {
    name.value = typed;
    writeLocal(NAME_KEY, typed === "" ? null : typed);
  }

  return (
    <Dialog title={{ es: "Entrega tu trabajo", en: "Hand in your work" }}>
      <label class="field">
        {t({
          es: "Tu nombre y tus apellidos, o un apodo que tu docente reconozca",
          en: "Your full name, or a nickname that your teacher knows",
        })}
        <input
          ref={field}
          type="text"
          dir="auto"
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          data-testid="hand-in-name"
          value={name.value}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
      {open && myAssignments.value.length > 0 && (
        <Select
          label={{ es: "Qué quieres entregar", en: "What to hand in" }}
          value={picked.value ?? value?.collected.assignment?.id ?? ""}
          options={[
            ...myAssignments.value.map(({ id, title }): [string, string] => [
              id,
              t({ es: `La tarea «${title}», entera`, en: `All of the assignment “${title}”` }),
            ]),
            ["", t({ es: "Solo este proyecto", en: "Only this project" })],
          ]}
          choose={(id) => (picked.value = id)}
        />
      )}
      {value?.choices && value.chosen !== undefined && (
        <Select
          label={{ es: "Tu proyecto para esta tarea", en: "Your project for this assignment" }}
          value={pickedProject.value ?? value.chosen}
          options={value.choices}
          choose={(id) => (pickedProject.value = id)}
        />
      )}
      {value?.choices?.length === 0 && (
        <p class="callout warning hand-in-note">
          {t({
            es: "Esta tarea pide un proyecto tuyo, y todavía no tienes ninguno en este navegador.",
            en: "This assignment asks for a project of yours, and you have none in this browser yet.",
          })}
        </p>
      )}
      {failure && <Failure reason={failure} retry={reloadPage} />}
      {value && <Delivery collected={value.collected} student={name.value.trim()} />}
    </Dialog>
  );
}

export default function HandInDialog(): JSX.Element {
  return <HandInForm />;
}
