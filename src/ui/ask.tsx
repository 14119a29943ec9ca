import type { Localized } from "../project/language.ts";
import { Dialog } from "./Dialog.tsx";
import { openDialog } from "./open-dialog.ts";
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
