import type { Localized } from "../../project/language.ts";
import { checkName } from "../../workbench/library.ts";
import { Dialog, openDialog } from "../kit/Dialog.tsx";
import { Form, type FormProps } from "./Form.tsx";

export const NAME = { es: "Nombre", en: "Name" };
export const RENAME = { es: "Cambiar el nombre", en: "Rename" };
export const DELETE = { es: "Borrar", en: "Delete" };
export const DUPLICATE = { es: "Duplicar", en: "Duplicate" };
export const DOWNLOAD = { es: "Descargar como archivo de Recreo", en: "Download as a Recreo file" };

export function ask(title: Localized, form: FormProps): void {
  openDialog.value = (
    <Dialog title={title}>
      <Form {...form} />
    </Dialog>
  );
}

export function askProjectName(title: Localized, form: Omit<FormProps, "label">): void {
  ask(title, {
    ...form,
    label: NAME,
    maxLength: 80,
    submit: (typed) => form.submit(checkName(typed)),
  });
}

export function askRename(initial: string, submit: (name: string) => unknown): void {
  const title = { es: "Cambiar el nombre del proyecto", en: "Rename the project" };
  askProjectName(title, { initial, action: RENAME, submit });
}
