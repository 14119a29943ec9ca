import type { JSX } from "preact";
import { showDialog } from "../../app/lazy.tsx";
import { Button } from "../../ui/Button.tsx";

export function OpenButton(): JSX.Element {
  return (
    <Button
      label={{ es: "Abrir…", en: "Open…" }}
      icon="folder"
      onClick={() => showDialog(import("./OpenDialog.tsx"))}
    />
  );
}
