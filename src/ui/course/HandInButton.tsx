import type { JSX } from "preact";
import { Button } from "../kit/Button.tsx";
import { showDialog } from "../kit/Dialog.tsx";

export function HandInButton(): JSX.Element {
  return (
    <Button
      label={{ es: "Entregar", en: "Hand in" }}
      icon="upload"
      data-testid="hand-in"
      onClick={() => showDialog(import("../review/HandInDialog.tsx"))}
    />
  );
}
