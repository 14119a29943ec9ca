// The teacher's side of an opened hand-in: its mark, its comment and the link that takes them back.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { linkTo } from "../../../app/address.ts";
import { notifyFailure } from "../../../app/notices.ts";
import { Sendable } from "../../../app/Sendable.tsx";
import type { Mirror } from "../../../app/shelves.ts";
import { MAX_COMMENT_LENGTH, MAX_MARK_LENGTH } from "../../../formats/feedback.ts";
import type { Work } from "../../../formats/hand-in.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { closeDialog } from "../../../ui/open-dialog.ts";
import { Select, type Option } from "../../../ui/Select.tsx";
import { dateAndTime } from "../../../ui/units.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { setAssignments } from "../../assignments/homework.ts";
import { numberOf } from "../../gradebook/marks.ts";
import { comments, filing, marks, students } from "../../gradebook/records.ts";
import type { Entry } from "../book/entries.ts";
import { isWorthRemembering, StudentSelect } from "../book/Questions.tsx";
import type { Topic } from "../book/topics.ts";
import { prepareFeedback } from "../feedback.ts";
import { keepOpened, removeRow } from "../keeping.ts";
import { checkAnew } from "../queue.ts";
import { isPending, type Row } from "../rows.ts";

export const MARK = { es: "Nota", en: "Mark" };
const FEEDBACK = { es: "Enlace para el estudiante", en: "Link for the student" };

export function focusField(name: "mark" | "comment"): void {
  document.querySelector<HTMLElement>(`[data-testid="review-${name}"]`)?.focus();
}

/** Writing in a hand-in that was only opened is a yes to keeping it. */
function write(shelf: Mirror<string>, { key }: Row, text: string): void {
  keepOpened([key]);
  void shelf.set(key, text === "" ? undefined : text);
}

function FeedbackLink(props: { row: Row; works: Work[]; topic?: Topic }): JSX.Element | null {
  const { row, works, topic } = props;
  const mark = marks.all.value.get(row.key)?.trim() ?? "";
  const comment = comments.all.value.get(row.key)?.trim() ?? "";
  const { value: make, failure } = useLoaded(
    () => prepareFeedback(row, works, topic, linkTo("")),
    [row.claims, works, topic?.id],
  );
  const made = useMemo(() => make?.(mark, comment), [make, mark, comment]);
  if (made === undefined) return failure ? <p class="callout warning">{t(failure)}</p> : null;
  return (
    <div class="review-feedback">
      <p class="field">{t(FEEDBACK)}</p>
      <Sendable
        shared={made.link}
        asFile={made.file}
        name="feedback"
        label={FEEDBACK}
        fileName={[t({ es: "Corrección", en: "Feedback" }), row.name].filter(Boolean).join(" - ")}
      />
    </div>
  );
}

function versionName({ row }: Entry, index: number): string {
  const which = t(
    index === 0 ? { es: "La más nueva", en: "Newest" } : { es: "Anterior", en: "Older" },
  );
  return [which, marks.all.value.get(row.key), dateAndTime(row.at ?? row.addedAt)]
    .filter(Boolean)
    .join(" · ");
}

function Filing({ entry }: { entry: Entry }): JSX.Element {
  const { row } = entry;
  const under = filing.all.value.get(row.key)?.assignment ?? "";
  function fileUnder(id: string): void {
    keepOpened([row.key]);
    void filing.update(row.key, (old) => ({ ...old, assignment: id || undefined }));
  }
  function remove(): void {
    closeDialog();
    removeRow(row).catch(notifyFailure);
  }
  return (
    <>
      {students.value.length > 0 && (
        <StudentSelect entry={entry} remember={Boolean(entry.doubt) && isWorthRemembering(entry)} />
      )}
      {row.assignment === undefined && (setAssignments.value.length > 0 || under !== "") && (
        <Select
          label={{ es: "Cuenta para la tarea", en: "Counts for the assignment" }}
          value={under}
          options={[
            ["", t({ es: "Ninguna", en: "None" })],
            ...setAssignments.value.map(({ id, title }): Option => [id, title]),
          ]}
          choose={fileUnder}
        />
      )}
      <div class="row">
        <Button
          label={{ es: "Comprobar otra vez", en: "Check again" }}
          icon="reset"
          look="quiet"
          onClick={() => isPending(row) || checkAnew(row)}
        />
        <Button label={{ es: "Quitar", en: "Remove" }} icon="trash" look="quiet" onClick={remove} />
      </div>
    </>
  );
}

interface MarkingProps {
  entry: Entry;
  /** The student's hand-ins of the same work, newest first. */
  versions: Entry[];
  works?: Work[];
  topic?: Topic;
  show(key: string): void;
}

export function Marking({ entry, versions, works, topic, show }: MarkingProps): JSX.Element {
  const { row } = entry;
  const mark = marks.all.value.get(row.key) ?? "";
  const isWords = mark.trim() !== "" && numberOf(mark) === undefined;

  // On coming to a hand-in, typing replaces its mark.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.setSelectionRange(0, mark.length), [row.key]);

  function onMarkKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    focusField("comment");
  }

  return (
    <div class="review-marking">
      {!row.kept && (
        <div class="callout warning">
          <p>
            {t({
              es: "Esta entrega aún no está en tu cuaderno. Si le pones nota o comentario, se guarda.",
              en: "This hand-in is not in your gradebook yet. A mark or a comment keeps it.",
            })}
          </p>
          <Button
            label={{ es: "Guardar en el cuaderno", en: "Keep in the gradebook" }}
            onClick={() => keepOpened([row.key])}
          />
        </div>
      )}
      {versions.length > 1 && (
        <Select
          label={{ es: "Entrega", en: "Hand-in" }}
          value={row.key}
          options={versions.map((it, index) => [it.row.key, versionName(it, index)])}
          choose={show}
        />
      )}
      <div class="row review-mark">
        <label class="field">
          {t(MARK)}
          <input
            ref={field}
            type="text"
            autoComplete="off"
            maxLength={MAX_MARK_LENGTH}
            data-testid="review-mark"
            value={mark}
            onInput={(event) => write(marks, row, event.currentTarget.value)}
            onKeyDown={onMarkKey}
          />
        </label>
        <small class="muted spacer" role="status">
          {isWords &&
            t({
              es: "No es un número: no cuenta para la media.",
              en: "Not a number: it does not count in the average.",
            })}
        </small>
      </div>
      <label class="field">
        {t({ es: "Comentario", en: "Comment" })}
        <textarea
          rows={4}
          maxLength={MAX_COMMENT_LENGTH}
          data-testid="review-comment"
          value={comments.all.value.get(row.key) ?? ""}
          onInput={(event) => write(comments, row, event.currentTarget.value)}
        />
      </label>
      <small class="muted keyboard-only">
        {t({
          es: "Se guarda solo. Ctrl+Intro o Alt+↓: siguiente entrega. Alt+↑: anterior.",
          en: "It saves itself. Ctrl+Enter or Alt+↓: next hand-in. Alt+↑: previous.",
        })}
      </small>
      {works && <FeedbackLink key={row.key} row={row} works={works} topic={topic} />}
      <Filing entry={entry} />
    </div>
  );
}
