import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { reloadPage } from "../../../app/router.ts";
import { loadStarter } from "../../../catalog/games.ts";
import { projectOf } from "../../../formats/shared.ts";
import type { Localized } from "../../../project/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { openDialog } from "../../../ui/open-dialog.ts";
import { Failure } from "../../../ui/Failure.tsx";
import { t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { openSource } from "../intake/sources.ts";
import { nameOf, progressOf, type Row } from "../rows.ts";
import { rowsInOrder } from "../table.ts";
import { CodeView } from "./CodeView.tsx";
import { StepList } from "./StepList.tsx";

const TABS = ["steps", "changes", "game"] as const;
type Tab = (typeof TABS)[number];

const TAB_LABELS: Record<Tab, Localized> = {
  steps: { es: "Pasos y respuestas", en: "Steps and answers" },
  changes: { es: "Cambios", en: "Changes" },
  game: { es: "Jugar", en: "Play" },
};

function Tabs({ tab, choose }: { tab: Tab; choose(tab: Tab): void }): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const at = TABS.indexOf(tab);
    const index = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    const next = TABS.at(index % TABS.length) ?? tab;
    choose(next);
    document.getElementById(`review-tab-${next}`)?.focus();
  }
  return (
    <div class="panel-tabs" role="tablist" onKeyDown={onKeyDown}>
      {TABS.map((name) => (
        <button
          key={name}
          id={`review-tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === tab}
          aria-controls="review-panel"
          tabIndex={name === tab ? 0 : -1}
          onClick={() => choose(name)}
        >
          {t(TAB_LABELS[name])}
        </button>
      ))}
    </div>
  );
}

function Contents({ row, tab }: { row: Row; tab: Tab }): JSX.Element | null {
  const { value, failure } = useLoaded(
    () => Promise.all([openSource(row.source), loadStarter(row.template)]),
    [row.source],
  );
  if (failure) return <Failure reason={failure} retry={reloadPage} />;
  if (value === undefined) return null;
  const [shared, starter] = value;
  const work = { row, starter, project: projectOf(shared), progress: progressOf(shared) };
  return tab === "steps" ? <StepList {...work} /> : <CodeView {...work} show={tab} />;
}

function Details({ first }: { first: number }): JSX.Element | null {
  const id = useSignal(first);
  const tab = useSignal<Tab>("steps");
  const all = rowsInOrder.value.filter(({ kind }) => kind !== "unreadable");
  const at = all.findIndex((row) => row.id === id.value);
  const row = all[at];
  if (row === undefined) return null;
  const move = (by: number): void => void (id.value = all.at((at + by) % all.length)?.id ?? row.id);
  const arrow = { look: "quiet", showLabel: "never" } as const;

  return (
    <Dialog title={nameOf(row)} size="wide">
      <div class="review-bar">
        <Tabs tab={tab.value} choose={(chosen) => (tab.value = chosen)} />
        {all.length > 1 && (
          <div class="row">
            <Button
              {...arrow}
              label={{ es: "Entrega anterior", en: "Previous hand-in" }}
              icon="back"
              onClick={() => move(-1)}
            />
            <span class="muted" role="status">
              <span class="visually-hidden">{t(nameOf(row))}, </span>
              {at + 1} / {all.length}
            </span>
            <Button
              {...arrow}
              label={{ es: "Entrega siguiente", en: "Next hand-in" }}
              icon="next"
              onClick={() => move(1)}
            />
          </div>
        )}
      </div>
      <div
        key={row.id}
        id="review-panel"
        class="review-panel"
        role="tabpanel"
        tabIndex={0}
        aria-labelledby={`review-tab-${tab.value}`}
      >
        <Contents row={row} tab={tab.value} />
      </div>
    </Dialog>
  );
}

export function showDetails(id: number): void {
  openDialog.value = <Details key={id} first={id} />;
}
