import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { changedFiles, Diff } from "../../app/Diff.tsx";
import { openedFrom } from "../../app/open-project.ts";
import type { LabRun } from "../../project/progress.ts";
import { MAX_LAB_RUNS } from "../../storage/records/lab-runs.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { openDialog } from "../../ui/open-dialog.ts";
import { language, t } from "../../ui/language.ts";
import { offerChart } from "./answer-figures.ts";
import { isBusy } from "./playing.ts";
import {
  comparedIds,
  comparedRuns,
  downloadGames,
  removeRun,
  renameRun,
  setCompared,
} from "./runs.ts";
import { MAX_LABEL_LENGTH } from "./versions.ts";

function CodeDialog({ run }: { run: LabRun }): JSX.Element {
  const [before, after] = [openedFrom.value?.starter.project.files ?? {}, run.code.files];
  return (
    <Dialog
      title={{ es: `El código de «${run.label}»`, en: `The code of “${run.label}”` }}
      size={changedFiles(before, after).length > 0 ? "wide" : "normal"}
    >
      <Diff
        {...{ before, after }}
        beforeLabel={{ es: "El original", en: "The starter" }}
        afterLabel={{ es: run.label, en: run.label }}
      />
    </Dialog>
  );
}

function RunItem({ run }: { run: LabRun }): JSX.Element {
  const { id, label } = run;
  const draft = useSignal<string | undefined>(undefined);
  const when = new Date(run.at).toLocaleString(language.value, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const [games, s] = [run.games.length, run.games.length === 1 ? "" : "s"];

  function rename(): void {
    if (draft.value !== undefined) renameRun(run, draft.value);
    draft.value = undefined;
    if (!isBusy()) offerChart();
  }

  function remove(): void {
    // This button is about to go, and would take the keyboard's place with it.
    document.getElementById("panel-lab")?.focus({ preventScroll: true });
    removeRun(run);
  }

  return (
    <li>
      <input
        type="checkbox"
        aria-label={t({ es: `Comparar ${label}`, en: `Compare ${label}` })}
        title={t({ es: "Mostrar en el gráfico", en: "Show in the chart" })}
        checked={comparedIds.value.includes(id)}
        onChange={(event) => setCompared(id, event.currentTarget.checked)}
      />
      <input
        type="text"
        aria-label={t({ es: "Nombre de la prueba", en: "Name of the run" })}
        maxLength={MAX_LABEL_LENGTH}
        value={draft.value ?? label}
        onInput={(event) => (draft.value = event.currentTarget.value)}
        onChange={rename}
      />
      <small>
        {t({ es: `${games} partida${s}`, en: `${games} game${s}` })} · {when}
      </small>
      <Button
        label={{ es: `Ver el código de ${label}`, en: `See the code of ${label}` }}
        icon="code"
        look="quiet"
        showLabel="never"
        onClick={() => (openDialog.value = <CodeDialog run={run} />)}
      />
      <Button
        label={{ es: `Eliminar ${label}`, en: `Remove ${label}` }}
        icon="trash"
        look="quiet"
        showLabel="never"
        onClick={remove}
      />
    </li>
  );
}

export function RunList({ runs }: { runs: LabRun[] }): JSX.Element {
  return (
    <section>
      <div class="row">
        <h3>{t({ es: "Tus pruebas", en: "Your runs" })}</h3>
        <span class="spacer" />
        <Button
          label={{ es: "Descargar CSV", en: "Download CSV" }}
          icon="download"
          look="quiet"
          disabled={comparedRuns.value.length === 0}
          onClick={downloadGames}
        />
      </div>
      <ul class="lab-runs">
        {runs.map((run) => (
          <RunItem key={run.id} run={run} />
        ))}
      </ul>
      <p class="lab-legend">
        {openedFrom.value?.id === undefined
          ? t({
              es: "Este juego es de un enlace: las pruebas solo se guardan si cambias su código.",
              en: "This game is from a link: runs are only kept if you change its code.",
            })
          : t({
              es: `Las marcadas salen en el gráfico y en el CSV. Se guardan las últimas ${MAX_LAB_RUNS}.`,
              en: `The ticked ones are in the chart and the CSV. The last ${MAX_LAB_RUNS} are kept.`,
            })}
      </p>
    </section>
  );
}
