import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { showDialog } from "../../ui/Dialog.tsx";

export function HandInButton(): JSX.Element {
  return (
    <Button
      label={{ es: "Entregar", en: "Hand in" }}
      icon="upload"
      data-testid="hand-in"
      onClick={() => showDialog(import("./HandInDialog.tsx"))}
    />
  );
}
