import type { Localized } from "../../project/language.ts";
import { ask, NAME, RENAME } from "../../ui/ask.tsx";
import type { FormProps } from "../../ui/Form.tsx";
import { checkName } from "./library.ts";

export const DUPLICATE = { es: "Duplicar", en: "Duplicate" };
export const DOWNLOAD = { es: "Descargar como archivo de Recreo", en: "Download as a Recreo file" };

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
