// The teacher's list of assignments, and the link of each.

import type { JSX } from "preact";
import { Sendable } from "../../app/Sendable.tsx";
import { removeWithUndo } from "../../app/shelves.ts";
import type { Assignment } from "../../formats/assignment.ts";
import type { Shared } from "../../formats/shared.ts";
import { DELETE } from "../../ui/ask.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/language.ts";
import { closeDialog, openDialog } from "../../ui/open-dialog.ts";
import { dateAndTime } from "../../ui/units.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { AssignmentEditor, NEW_ASSIGNMENT } from "./AssignmentEditor.tsx";
import { homework, setAssignments, upToDate } from "./homework.ts";

export const ASSIGNMENTS = { es: "Tareas", en: "Assignments" };

function AssignmentLink({ assignment }: { assignment: Assignment }): JSX.Element {
  const { title } = assignment;
  const { value: shared, failure } = useLoaded(
    async (): Promise<Shared> => ({ kind: "assignment", assignment: await upToDate(assignment) }),
    [assignment],
  );
  return (
    <Dialog title={{ es: title, en: title }}>
      <p>
        {t({
          es: "Envía este enlace a tu clase. Cada estudiante verá la lista y su progreso, y lo entregará todo de una vez. Si cambias la tarea, envía el enlace nuevo.",
          en: "Send this link to your class. Each student sees the list and their progress, and hands in all of it at once. If you change the assignment, send the new link.",
        })}
      </p>
      {failure && (
        <p class="callout warning" role="alert">
          {t(failure)}
        </p>
      )}
      {shared && (
        <Sendable
          shared={shared}
          name="assignment"
          label={{ es: "Enlace de la tarea", en: "Assignment link" }}
          fileName={title}
        />
      )}
    </Dialog>
  );
}

function showLink(assignment: Assignment): void {
  openDialog.value = <AssignmentLink assignment={assignment} />;
}

export function editAssignment(assignment?: Assignment): void {
  openDialog.value = <AssignmentEditor assignment={assignment} onSaved={showLink} />;
}

function remove({ id, title }: Assignment): void {
  // A dialog would hide the Undo.
  closeDialog();
  removeWithUndo(homework, id, {
    es: `Se borró la tarea «${title}». Sus entregas y sus notas siguen aquí.`,
    en: `The assignment “${title}” was deleted. Its hand-ins and marks are still here.`,
  });
}

function AssignmentList(): JSX.Element {
  const icon = { look: "quiet", showLabel: "never" } as const;
  return (
    <Dialog title={ASSIGNMENTS}>
      <div class="row">
        <Button
          label={NEW_ASSIGNMENT}
          icon="plus"
          look="primary"
          onClick={() => editAssignment()}
        />
      </div>
      <ul class="term-list">
        {setAssignments.value.map((assignment) => (
          <li key={assignment.id} class="row">
            <span class="spacer">
              <strong>{assignment.title}</strong>
              <small>{dateAndTime(homework.all.value.get(assignment.id)?.at ?? 0)}</small>
            </span>
            <Button
              label={{ es: "Enlace", en: "Link" }}
              icon="share"
              onClick={() => showLink(assignment)}
            />
            <Button
              {...icon}
              label={{ es: "Cambiar", en: "Change" }}
              icon="edit"
              onClick={() => editAssignment(assignment)}
            />
            <Button {...icon} label={DELETE} icon="trash" onClick={() => remove(assignment)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function showAssignments(): void {
  openDialog.value = <AssignmentList />;
}
