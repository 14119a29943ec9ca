import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../ui/language.ts";
import { showDetails } from "./details/Details.tsx";
import { Homework } from "./Homework.tsx";
import { addEntries, addLink } from "./intake/adding.ts";
import { filesForReview } from "./intake/inbox.ts";
import { Intake } from "./intake/Intake.tsx";
import { Results } from "./Results.tsx";
import "./review.css";
import "./details/details.css";

export default function Review({ fragment }: { fragment?: string }): JSX.Element {
  useEffect(() => {
    if (fragment === undefined) return;
    let wanted = true;
    void addLink(fragment).then((intake) => {
      const id = intake?.ids[0];
      if (wanted && id !== undefined) showDetails(id);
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
      <div>
        <h1>{t({ es: "Revisar entregas", en: "Review hand-ins" })}</h1>
        <p class="muted">
          {t({
            es: "Recreo vuelve a comprobar el código de cada paso, aquí, en tu navegador. No se envía ni se guarda nada, y tu propio trabajo no cambia.",
            en: "Recreo checks the code of every step again, here in your browser. Nothing is sent or saved, and your own work is left as it is.",
          })}
        </p>
      </div>
      <Intake />
      <Results />
      <Homework />
    </main>
  );
}
