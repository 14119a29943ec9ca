import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../../../app/address.ts";
import { Link } from "../../../app/Link.tsx";
import { exerciseShelf, keptExercise, keptIds } from "../../../app/own-exercises/kept.ts";
import { reloadPage } from "../../../app/router.ts";
import type { OwnExercise } from "../../../formats/exercise/exercise.ts";
import { DELETE } from "../../../ui/ask.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Failure } from "../../../ui/Failure.tsx";
import { t } from "../../../ui/language.ts";
import { openDialog } from "../../../ui/open-dialog.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { addressOfOwn, MY_EXERCISES } from "../addresses.ts";
import { deleteExercise, readDraft } from "../drafts.ts";
import { Sharing } from "../Sharing.tsx";
import { Adding } from "./Adding.tsx";
import { confirm } from "./confirm.tsx";
import { NewExercise } from "./NewExercise.tsx";
import "../own-exercises.css";

interface Listed {
  id: string;
  title: string;
  /** Absent until it is finished. */
  made?: OwnExercise;
}

async function listAll(): Promise<Listed[]> {
  const ids = new Set([...(await keptIds("draft")), ...(await keptIds("made"))]);
  const listed = [...ids].map(async (id) => {
    // A damaged draft says so when it is opened.
    const [draft, made] = await Promise.all([
      readDraft(id).catch(() => {}),
      keptExercise("made", id),
    ]);
    return { id, title: draft?.title.trim() || (made?.title ?? ""), made };
  });
  return (await Promise.all(listed)).sort((a, b) => a.title.localeCompare(b.title));
}

function askDelete(id: string, title: string): void {
  confirm({
    title: { es: "¿Borrar este ejercicio?", en: "Delete this exercise?" },
    text: {
      es: `El enunciado, las pistas y la comprobación de «${title}» se borran para siempre, y sus entregas ya no se podrán comprobar. Su código va a la Papelera.`,
      en: `The task, hints and check of “${title}” are deleted for good, and its hand-ins can no longer be checked. Its code goes to the Bin.`,
    },
    action: DELETE,
    run: () => deleteExercise(id),
  });
}

function share(exercise: OwnExercise): void {
  openDialog.value = (
    <Dialog title={{ es: "Comparte el ejercicio", en: "Share the exercise" }}>
      <Sharing exercise={exercise} />
    </Dialog>
  );
}

function Row({ id, title, made }: Listed): JSX.Element {
  const name = title || t({ es: "Sin título", en: "Untitled" });
  return (
    <li class="own-card row" data-testid="own-row">
      <div class="spacer">
        <h3>{name}</h3>
        {!made && <p class="muted">{t({ es: "Sin terminar", en: "Unfinished" })}</p>}
      </div>
      <div class="row">
        {" "}
        {made && (
          <Button
            label={{ es: "Compartir", en: "Share" }}
            icon="share"
            onClick={() => share(made)}
          />
        )}
        <Link href={addressOfOwn(id, "start", made && 1)} class="button plain">
          {t({ es: "Editar", en: "Edit" })}
        </Link>
        <Button
          label={{ es: `Borrar «${name}»`, en: `Delete “${name}”` }}
          icon="trash"
          look="quiet"
          showLabel="never"
          onClick={() => askDelete(id, name)}
        />
      </div>
    </li>
  );
}

export default function MyExercises(): JSX.Element {
  const [changes, setChanges] = useState(0);
  useEffect(() => exerciseShelf.watch(() => setChanges((count) => count + 1)), []);
  const { value: all = [], failure } = useLoaded(listAll, [changes]);
  return (
    <main class="page own-page">
      <nav class="row" aria-label={t({ es: "Para docentes", en: "For teachers" })}>
        <Link href={addressOf({ review: "" })}>{t({ es: "Revisar entregas", en: "Review" })}</Link>
        <Link href={addressOf({ guide: "" })}>
          {t({ es: "Guía para docentes", en: "Teacher's guide" })}
        </Link>
      </nav>
      <h1>{t(MY_EXERCISES)}</h1>
      <p>
        {t({
          es: "Escribe un enunciado, resuélvelo y juega unos segundos. Recreo saca la comprobación de tu partida: no tienes que programarla.",
          en: "Write a task, solve it, and play for a few seconds. Recreo makes the check from your play: you do not have to program it.",
        })}
      </p>
      <NewExercise />
      {failure && <Failure reason={failure} retry={reloadPage} />}
      {all.length > 0 && (
        <section class="own-stack">
          <h2>{t({ es: "En este navegador", en: "In this browser" })}</h2>
          <ul class="own-list own-stack">
            {all.map((listed) => (
              <Row key={listed.id} {...listed} />
            ))}
          </ul>
        </section>
      )}
      <Adding />
    </main>
  );
}
