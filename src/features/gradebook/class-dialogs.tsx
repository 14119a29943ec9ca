import type { JSX } from "preact";
import { removeWithUndo } from "../../app/shelves.ts";
import { DELETE } from "../../ui/ask.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/language.ts";
import { closeDialog, openDialog } from "../../ui/open-dialog.ts";
import { ClassEditor, NEW_CLASS } from "./ClassEditor.tsx";
import { classes, classList } from "./records.ts";
import type { SchoolClass } from "./students.ts";

export const CLASSES = { es: "Clases", en: "Classes" };

export function editClass(old?: SchoolClass): void {
  openDialog.value = <ClassEditor old={old} />;
}

function remove({ id, name }: SchoolClass): void {
  // A dialog would hide the Undo.
  closeDialog();
  removeWithUndo(classes, id, {
    es: `Se borró la lista de «${name}». Sus entregas y sus notas siguen aquí.`,
    en: `The list of “${name}” was deleted. Its hand-ins and marks are still here.`,
  });
}

function ClassList(): JSX.Element {
  return (
    <Dialog title={CLASSES}>
      <div class="row">
        <Button label={NEW_CLASS} icon="plus" look="primary" onClick={() => editClass()} />
      </div>
      <ul class="term-list">
        {classList.value.map((it) => (
          <li key={it.id} class="row">
            <span class="spacer">
              <strong>{it.name}</strong>
              <small>{`${t({ es: "Estudiantes", en: "Students" })}: ${it.students.length}`}</small>
            </span>
            <Button
              label={{ es: "Cambiar", en: "Change" }}
              icon="edit"
              onClick={() => editClass(it)}
            />
            <Button
              label={DELETE}
              icon="trash"
              look="quiet"
              showLabel="never"
              onClick={() => remove(it)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function showClasses(): void {
  openDialog.value = <ClassList />;
}
