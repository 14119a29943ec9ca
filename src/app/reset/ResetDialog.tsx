import type { JSX } from "preact";
import { openedFrom, project } from "../open-project.ts";
import { ownPaths, resetToStarter } from "./reset.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { closeDialog } from "../../ui/open-dialog.ts";
import { CANCEL } from "../../ui/Form.tsx";
import { t } from "../../ui/language.ts";
import "../../ui/form.css";
import "./reset-dialog.css";

export default function ResetDialog(): JSX.Element | null {
  const [current, starter] = [project.value, openedFrom.value?.starter.project];
  if (current === undefined || starter === undefined) return null;
  return (
    <Dialog title={{ es: "¿Volver al original?", en: "Reset to the starter?" }}>
      <p>
        {t({
          es: "Se quitarán tus cambios en el código, y también estos archivos:",
          en: "Your changes to the code will go, and so will these files:",
        })}
      </p>
      <ul class="reset-paths" translate={false} tabIndex={0}>
        {ownPaths(current, starter).map((path) => (
          <li key={path}>
            <code>{path}</code>
          </li>
        ))}
      </ul>
      <p class="muted">
        {t({
          es: "Podrás recuperarlo todo con Deshacer o, más tarde, en Proyecto › Historial.",
          en: "You can get all of it back with Undo or, later, from Project › History.",
        })}
      </p>
      <div class="row ask-buttons">
        <Button label={CANCEL} onClick={closeDialog} />
        <Button
          label={{ es: "Restablecer", en: "Reset" }}
          icon="reset"
          look="primary"
          autofocus
          onClick={() => {
            closeDialog();
            void resetToStarter();
          }}
        />
      </div>
    </Dialog>
  );
}
