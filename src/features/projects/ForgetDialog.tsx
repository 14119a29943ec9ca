import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { downloadBackup } from "../../app/keeping/backup-download.ts";
import type { Localized } from "../../project/language.ts";
import { reasonOf } from "../../project/refusal.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { closeDialog } from "../../ui/open-dialog.ts";
import { CANCEL } from "../../ui/Form.tsx";
import { t } from "../../ui/language.ts";
import { forgetEverything } from "./library.ts";

export default function ForgetDialog(): JSX.Element {
  const backedUp = useSignal(false);
  const busy = useSignal(false);
  const failure = useSignal<Localized | undefined>(undefined);
  const attempted = useRef(false);
  // After an attempt that failed, this page saves nothing until it is loaded again.
  useEffect(() => () => void (attempted.current && location.reload()), []);

  /** One at a time: erasing must not overtake a backup that is still being written. */
  async function act(work: () => Promise<void>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    failure.value = undefined;
    await work().catch((error) => (failure.value = reasonOf(error)));
    busy.value = false;
  }

  async function backUp(): Promise<void> {
    await downloadBackup();
    backedUp.value = true;
  }

  function erase(): Promise<void> {
    attempted.current = true;
    return forgetEverything();
  }

  return (
    <Dialog title={{ es: "¿Borrar tu trabajo de este equipo?", en: "Forget your work here?" }}>
      <p>
        {t({
          es: "Se borrarán de este navegador todos los proyectos, su historial, la papelera, el progreso de los ejercicios, las tareas, el cuaderno de notas y las preferencias. No se puede deshacer.",
          en: "Every project, its history, the bin, the progress in the exercises, the assignments, the gradebook and the settings will be erased from this browser. This cannot be undone.",
        })}
      </p>
      <div class="choose-files">
        <Button
          label={{ es: "Descargar una copia antes", en: "Download a backup first" }}
          icon="download"
          look="primary"
          autofocus
          disabled={attempted.current}
          onClick={() => act(backUp)}
        />
        <p class="muted" role="status">
          {backedUp.value
            ? t({
                es: "Copia descargada. Llévatela contigo: la carpeta de descargas se queda en este equipo.",
                en: "Backup downloaded. Take it with you: the downloads folder stays on this computer.",
              })
            : t({
                es: "Con la copia de seguridad puedes seguir en cualquier otro equipo.",
                en: "With it you can go on at any other computer.",
              })}
        </p>
      </div>
      {failure.value && (
        <p class="callout warning" role="alert">
          {t(failure.value)}
        </p>
      )}
      <div class="row ask-buttons">
        <Button label={CANCEL} onClick={closeDialog} />
        <Button
          label={{ es: "Borrarlo todo", en: "Erase everything" }}
          icon="trash"
          class="destructive"
          disabled={busy.value}
          onClick={() => act(erase)}
        />
      </div>
    </Dialog>
  );
}
