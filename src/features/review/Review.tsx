import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { addressOf } from "../../app/address.ts";
import { Link } from "../../app/Link.tsx";
import type { Localized } from "../../project/language.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { NEW_ASSIGNMENT } from "../assignments/AssignmentEditor.tsx";
import { setAssignments } from "../assignments/homework.ts";
import { ASSIGNMENTS, editAssignment, showAssignments } from "../assignments/teacher-dialogs.tsx";
import { CLASSES, editClass, showClasses } from "../gradebook/class-dialogs.tsx";
import { NEW_CLASS } from "../gradebook/ClassEditor.tsx";
import { classList } from "../gradebook/records.ts";
import { DataCard, StorageTrouble } from "./book/DataCard.tsx";
import { Questions } from "./book/Questions.tsx";
import { showDetails } from "./details/Details.tsx";
import { Homework } from "./Homework.tsx";
import { addEntries, showLink } from "./intake/adding.ts";
import { filesForReview } from "./intake/inbox.ts";
import { Intake } from "./intake/Intake.tsx";
import { keepOpened } from "./keeping.ts";
import { rows } from "./queue.ts";
import { Results } from "./Results.tsx";
import "../../ui/term-list.css";
import "./review.css";
import "./tables.css";

function Tools(): JSX.Element {
  const [classes, assignments] = [classList.value.length, setAssignments.value.length];
  const counted = ({ es, en }: Localized, count: number): Localized => ({
    es: `${es} (${count})`,
    en: `${en} (${count})`,
  });
  return (
    <div class="row">
      <Button label={NEW_ASSIGNMENT} icon="plus" onClick={() => editAssignment()} />
      {assignments > 0 && (
        <Button label={counted(ASSIGNMENTS, assignments)} onClick={showAssignments} />
      )}
      <Button label={NEW_CLASS} icon="plus" onClick={() => editClass()} />
      {classes > 0 && <Button label={counted(CLASSES, classes)} onClick={showClasses} />}
      <Link href={addressOf({ author: "" })} class="button plain">
        {t({ es: "Mis ejercicios", en: "My exercises" })}
      </Link>
      <Link href={addressOf({ guide: "" })} class="button plain">
        {t({ es: "Guía", en: "Guide" })}
      </Link>
    </div>
  );
}

function NotKept(): JSX.Element | null {
  const count = useComputed(() => rows.value.filter(({ kept }) => !kept).length).value;
  if (count === 0) return null;
  return (
    <div class="callout warning row">
      <p class="spacer">
        {t({
          es: `Entregas que abriste desde un enlace y aún no están en el cuaderno: ${count}. Si no las guardas, se irán al cerrar esta pestaña.`,
          en: `Hand-ins that you opened from a link and that are not in the gradebook yet: ${count}. Unless you keep them, they go when this tab is closed.`,
        })}
      </p>
      <Button
        label={{ es: "Guardarlas", en: "Keep them" }}
        onClick={() => keepOpened(rows.peek().map(({ key }) => key))}
      />
    </div>
  );
}

export default function Review({ fragment }: { fragment?: string }): JSX.Element {
  useEffect(() => {
    if (fragment === undefined) return;
    let wanted = true;
    void showLink(fragment).then((intake) => {
      const key = intake?.keys[0];
      if (wanted && key !== undefined) showDetails(key);
    });
    return () => void (wanted = false);
  }, [fragment]);

  const opened = filesForReview.value;
  useEffect(() => {
    if (opened.length === 0) return;
    filesForReview.value = [];
    addEntries(opened);
  }, [opened]);

  return (
    <main class="page review">
      <div class="review-head">
        <h1>{t({ es: "Revisar entregas", en: "Review hand-ins" })}</h1>
        <Tools />
        <p class="muted">
          {t({
            es: "Recreo vuelve a comprobar cada paso y lo apunta en tu cuaderno. El cuaderno guarda los nombres de tus estudiantes, su trabajo y sus notas en este navegador, y no envía nada.",
            en: "Recreo checks every step again and enters it in your gradebook. The gradebook holds your students' names, work and marks in this browser, and sends nothing.",
          })}
        </p>
      </div>
      <StorageTrouble />
      <Intake />
      <NotKept />
      <Questions />
      <Results />
      <Homework />
      <DataCard />
    </main>
  );
}
