import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { store } from "../../app/store.ts";
import type { Localized } from "../../project/language.ts";
import { reasonOf } from "../../project/refusal.ts";
import { BIN_DAYS, type BinEntry } from "../../storage/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { CANCEL } from "../../ui/Form.tsx";
import { t } from "../../ui/language.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { ERASE, eraseProject, restoreProject } from "./bin.ts";
import { libraryChanges, titleOfSaved } from "./library.ts";

const DAY_MS = 24 * 60 * 60_000;

function timeLeft({ deletedAt }: BinEntry): Localized {
  const days = BIN_DAYS - Math.max(0, Math.floor((Date.now() - deletedAt) / DAY_MS));
  return days > 1
    ? { es: `Quedan ${days} días`, en: `${days} days left` }
    : { es: "Queda 1 día", en: "1 day left" };
}

interface RowProps {
  entry: BinEntry;
  act(command: (entry: BinEntry) => Promise<void>): void;
}

function Row({ entry, act }: RowProps): JSX.Element {
  const erasing = useSignal(false);
  const title = titleOfSaved(entry.summary);
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <small class="muted" aria-live="polite">
          {t(
            erasing.value
              ? { es: "No podrás recuperarlo.", en: "You cannot get it back." }
              : timeLeft(entry),
          )}
        </small>
      </div>
      {/* Cancel takes the place of the button that asked, so that a double click erases nothing. */}
      {erasing.value ? (
        <>
          <Button label={ERASE} class="destructive" onClick={() => act(eraseProject)} />
          <Button label={CANCEL} onClick={() => (erasing.value = false)} />
        </>
      ) : (
        <>
          <Button
            label={{ es: "Recuperar", en: "Restore" }}
            aria-label={t({ es: `Recuperar ${title}`, en: `Restore ${title}` })}
            icon="undo"
            onClick={() => act(restoreProject)}
          />
          <Button
            label={{ es: `Borrar ${title} para siempre`, en: `Delete ${title} for good` }}
            icon="trash"
            look="quiet"
            showLabel="never"
            onClick={() => (erasing.value = true)}
          />
        </>
      )}
    </li>
  );
}

export default function BinDialog(): JSX.Element {
  const { value: entries } = useLoaded(() => store.bin(), [libraryChanges.value]);
  const failure = useSignal<Localized | undefined>(undefined);
  const intro = useRef<HTMLParagraphElement>(null);

  function act(entry: BinEntry, command: (entry: BinEntry) => Promise<void>): void {
    // The pressed button goes with its row.
    intro.current?.focus();
    failure.value = undefined;
    command(entry).catch((error) => (failure.value = reasonOf(error)));
  }

  return (
    <Dialog title={{ es: "Papelera", en: "Bin" }}>
      <p ref={intro} class="muted bin-intro" tabIndex={-1} aria-live="polite">
        {entries?.length === 0
          ? t({ es: "La papelera está vacía.", en: "The bin is empty." })
          : t({
              es: `Los proyectos que borras se quedan aquí ${BIN_DAYS} días, con su historial.`,
              en: `Projects that you delete stay here for ${BIN_DAYS} days, with their history.`,
            })}
      </p>
      {failure.value && (
        <p class="callout warning" role="alert">
          {t(failure.value)}
        </p>
      )}
      <ul class="bin">
        {entries?.map((entry) => (
          <Row key={entry.key} entry={entry} act={(command) => act(entry, command)} />
        ))}
      </ul>
    </Dialog>
  );
}
