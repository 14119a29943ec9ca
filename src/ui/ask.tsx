import type { Localized } from "../project/language.ts";
import { Dialog, openDialog } from "./Dialog.tsx";
import { Form, type FormProps } from "./Form.tsx";

export const NAME = { es: "Nombre", en: "Name" };
export const RENAME = { es: "Cambiar el nombre", en: "Rename" };
export const DELETE = { es: "Borrar", en: "Delete" };

/** Opens a dialog that asks for one line of text. */
export function ask(title: Localized, form: FormProps): void {
  openDialog.value = (
    <Dialog title={title}>
      <Form {...form} />
    </Dialog>
  );
}
