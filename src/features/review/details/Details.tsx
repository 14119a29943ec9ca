import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { reloadPage } from "../../../app/router.ts";
import { worksIn } from "../../../formats/shared.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Failure } from "../../../ui/Failure.tsx";
import { t } from "../../../ui/language.ts";
import { closeDialog, openDialog } from "../../../ui/open-dialog.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import type { Entry } from "../book/entries.ts";
import { openSource } from "../intake/sources.ts";
import { nameOf } from "../rows.ts";
import { entries, entriesInOrder, topics } from "../table.ts";
import { CodeView } from "./CodeView.tsx";
import { focusField, Marking } from "./Marking.tsx";
import { StepList } from "./StepList.tsx";
import { WorkPanel, WorkTabs, type Tab } from "./WorkTabs.tsx";

const entryOf = (key: string | undefined): Entry | undefined =>
  entries.value.find(({ row }) => row.key === key);

/** How far a key moves through the class. */
function moveOf({ key, altKey, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): number {
  if (key === "Enter" && (ctrlKey || metaKey)) return shiftKey ? -1 : 1;
  // On a list, Alt and an arrow opens it.
  if (!altKey || target instanceof HTMLSelectElement) return 0;
  return { ArrowDown: 1, ArrowUp: -1 }[key] ?? 0;
}

function Opened({ entry, show }: { entry: Entry; show(key: string): void }): JSX.Element {
  const { row, student } = entry;
  const tab = useSignal<Tab>("steps");
  const { value, failure } = useLoaded(
    async () => ({ key: row.key, works: worksIn(await openSource(row.source)) }),
    [row.key],
  );
  // The last student's work must not stand beside this one's mark, or go into their link.
  const works = value?.key === row.key ? value.works : undefined;
  const newest = entryOf(entry.replacedBy) ?? entry;
  const topic = topics.value.find(({ id }) => id === entry.topic);
  const all = entriesInOrder.value.filter((it) => it.row.kind !== "unreadable");
  const at = all.indexOf(newest);
  const title = student ? { es: student.name, en: student.name } : nameOf(row);
  const move = (by: number): void => show(all.at((at + by) % all.length)?.row.key ?? row.key);
  const arrow = { look: "quiet", showLabel: "never" } as const;

  function onKeyDown(event: KeyboardEvent): void {
    const by = moveOf(event);
    if (by === 0) return;
    event.preventDefault();
    move(by);
    focusField("mark");
  }

  return (
    <Dialog
      title={title}
      size="wide"
      class="review-details"
      // On a phone, the focus would bring up a keyboard over the work.
      onOpen={() => matchMedia("(pointer: fine)").matches && focusField("mark")}
      onKeyDown={onKeyDown}
    >
      <div class="review-bar">
        <WorkTabs chosen={tab} />
        {all.length > 1 && (
          <div class="row">
            <Button
              {...arrow}
              label={{ es: "Entrega anterior", en: "Previous hand-in" }}
              icon="back"
              onClick={() => move(-1)}
            />
            <span class="muted" role="status">
              <span class="visually-hidden">{t(title)}, </span>
              {at < 0 ? "–" : at + 1} / {all.length}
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
      <div class="review-sides">
        <WorkPanel key={row.key} tab={tab.value}>
          {failure && <Failure reason={failure} retry={reloadPage} />}
          {works &&
            (tab.value === "steps" ? (
              <StepList row={row} works={works} topic={topic} />
            ) : (
              <CodeView works={works} show={tab.value} />
            ))}
        </WorkPanel>
        <Marking {...{ entry, works, topic, show }} versions={[newest, ...newest.older]} />
      </div>
    </Dialog>
  );
}

function Details({ first }: { first: string }): JSX.Element | null {
  const key = useSignal(first);
  const entry = entryOf(key.value);
  const isGone = entry === undefined || entry.row.kind === "unreadable";
  useEffect(() => void (isGone && closeDialog()), [isGone]);
  return isGone ? null : <Opened entry={entry} show={(other) => (key.value = other)} />;
}

export function showDetails(key: string): void {
  openDialog.value = <Details key={key} first={key} />;
}

/** One handler for a whole table. The button in each row or cell is the way in by keyboard. */
export function openRow({ target }: MouseEvent): void {
  if (!(target instanceof Element)) return;
  const holder = target.closest<HTMLElement>("[data-key]");
  if (holder === null || (getSelection()?.toString() && !target.closest("button"))) return;
  (holder.querySelector("button") ?? holder).focus();
  showDetails(holder.dataset.key ?? "");
}
