// What the gradebook holds, and the ways to back it up and to erase it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { addressOf } from "../../../app/address.ts";
import { downloadBackupAction } from "../../../app/keeping/backup-download.ts";
import { storageRisk } from "../../../app/keeping/lasting-storage.ts";
import { dismiss, notify } from "../../../app/notices.ts";
import { reloadPage } from "../../../app/router.ts";
import { UNDO_NOTICE } from "../../../app/shelves.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Failure } from "../../../ui/Failure.tsx";
import { CANCEL } from "../../../ui/Form.tsx";
import { t } from "../../../ui/language.ts";
import { closeDialog, openDialog } from "../../../ui/open-dialog.ts";
import { Tick } from "../../../ui/Tick.tsx";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { setAssignments } from "../../assignments/homework.ts";
import { RestoreButton } from "../../projects/RestoreButton.tsx";
import { lastIntake } from "../intake/adding.ts";
import { damagedRecords, eraseGradebook, reading } from "../keeping.ts";

const ERASE = { es: "Borrar el cuaderno", en: "Erase the gradebook" };
const ERASED = { es: "Se borró el cuaderno.", en: "The gradebook was erased." };
const NOT_ERASED = {
  es: "El navegador no respondió, así que el cuaderno puede seguir guardado. Recarga la página y compruébalo.",
  en: "The browser did not answer, so the gradebook may still be stored. Reload the page and check.",
};
const UNREAD = {
  es: "No se pudo leer el cuaderno: este navegador no permite guardar datos, o no responde. Puedes revisar entregas, pero quizá no se guarden.",
  en: "The gradebook could not be read: this browser does not allow storage, or does not answer. You can review hand-ins, but they may not be saved.",
};

export function StorageTrouble(): JSX.Element | null {
  const count = damagedRecords.value;
  if (reading.value === "failed") return <Failure reason={UNREAD} retry={reloadPage} />;
  if (count === 0) return null;
  return (
    <p class="callout warning" role="alert">
      {t({
        es: `Datos del cuaderno que están dañados y no se muestran: ${count}. El resto está completo. Si falta una entrega o una lista, vuelve a añadirla.`,
        en: `Records of the gradebook that are damaged and not shown: ${count}. The rest is whole. If a hand-in or a list is missing, add it again.`,
      })}
    </p>
  );
}

function BackupButton(): JSX.Element {
  const { label, run } = downloadBackupAction;
  return <Button label={label} icon="download" onClick={run} />;
}

function EraseDialog(): JSX.Element {
  const keepAssignments = useSignal(false);

  async function erase(): Promise<void> {
    // The address may hold a hand-in, and an Undo a class list.
    history.replaceState(null, "", addressOf({ review: "" }));
    dismiss(UNDO_NOTICE);
    lastIntake.value = undefined;
    const gone = await eraseGradebook(keepAssignments.value);
    closeDialog();
    notify({ id: "erased", tone: gone ? "info" : "warning", text: gone ? ERASED : NOT_ERASED });
  }

  return (
    <Dialog title={{ es: `¿${ERASE.es}?`, en: `${ERASE.en}?` }}>
      <p>
        {t({
          es: "Se borrarán de este navegador las listas de clase, las entregas, las notas, los comentarios y las tareas. No se puede deshacer. Tus proyectos y tus ejercicios se quedan, y también las copias y los CSV que hayas descargado.",
          en: "The class lists, hand-ins, marks, comments and assignments will be erased from this browser. This cannot be undone. Your projects and your exercises stay, and so do the backups and CSV files that you downloaded.",
        })}
      </p>
      {setAssignments.value.length > 0 && (
        <Tick checked={keepAssignments.value} change={(on) => (keepAssignments.value = on)}>
          {t({
            es: "Conservar mis tareas para otro curso",
            en: "Keep my assignments for another year",
          })}
        </Tick>
      )}
      <div class="row">
        <BackupButton />
      </div>
      <div class="row ask-buttons">
        <Button label={CANCEL} autofocus onClick={closeDialog} />
        <Button label={ERASE} icon="trash" class="destructive" onClick={erase} />
      </div>
    </Dialog>
  );
}

export function DataCard(): JSX.Element {
  const risk = useLoaded(storageRisk, []).value;
  return (
    <section class="review-card review-data">
      <h2>{t({ es: "Los datos de tu cuaderno", en: "Your gradebook's data" })}</h2>
      <p class="muted">
        {t({
          es: "Son datos personales. Quien use este perfil del navegador puede verlos, y van en la copia de seguridad y en los CSV. En un equipo compartido, descarga una copia y borra el cuaderno al terminar.",
          en: "This is personal data. Anyone who uses this browser profile can see it, and it goes into the backup and the CSV files. On a shared computer, download a backup and erase the gradebook when you finish.",
        })}
      </p>
      {risk && <p class="callout warning">{t(risk)}</p>}
      <div class="row">
        <BackupButton />
        <RestoreButton look="plain" />
        <Button
          label={{ es: `${ERASE.es}…`, en: `${ERASE.en}…` }}
          icon="trash"
          onClick={() => (openDialog.value = <EraseDialog />)}
        />
      </div>
    </section>
  );
}
