import type { JSX } from "preact";
import { showDialog } from "../../app/lazy.tsx";
import { Button } from "../../ui/Button.tsx";

export function HandInButton(): JSX.Element {
  return (
    <Button
      label={{ es: "Entregar", en: "Hand in" }}
      icon="send"
      showLabel="wide"
      data-testid="hand-in"
      onClick={() => showDialog(import("./HandInDialog.tsx"))}
    />
  );
}
