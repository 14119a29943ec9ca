import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { formatNumber } from "../../../project/numbers.ts";
import { language, t } from "../../../ui/language.ts";
import { classList, marks } from "../../gradebook/records.ts";
import { openRow } from "../details/Details.tsx";
import { classEntries, shownStudents, topics } from "../table.ts";
import { TERM_WORDS, termLines, type TermCell } from "./term.ts";

export const TERM = { es: "Notas del curso", en: "The term's marks" };

/** Assignments from the oldest, and then the rest. */
export const termTopics = computed(() => [
  ...topics.value.filter(({ assignment }) => assignment).reverse(),
  ...topics.value.filter(({ assignment }) => !assignment),
]);

export const term = computed(() =>
  termLines(classEntries.value, termTopics.value, shownStudents.value, marks.all.value),
);

function cellOf({ entry, mark, isOlder, lack }: TermCell, label: string): JSX.Element {
  const words = mark === "" ? t(TERM_WORDS.unmarked) : `${mark}${isOlder ? "*" : ""}`;
  return (
    <td data-label={label} data-state={entry ? "present" : (lack ?? "absent")}>
      {entry && (
        <button type="button" data-key={entry.row.key}>
          {words}
        </button>
      )}
      {lack && t(TERM_WORDS[lack])}
    </td>
  );
}

export function TermTable(): JSX.Element {
  const titles = termTopics.value.map(({ title }) => t(title));
  const lines = term.value;
  return (
    <div class="review-card review-table review-term">
      <div role="region" aria-label={t(TERM)} tabIndex={0}>
        <table aria-label={t(TERM)}>
          <thead>
            <tr>
              <th scope="col">{t(TERM_WORDS.student)}</th>
              <th scope="col">{t(TERM_WORDS.average)}</th>
              {titles.map((title, index) => (
                <th key={index} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody onClick={openRow}>
            {lines.map(({ person, name, className, cells, average }) => (
              <tr key={person} data-testid="term-row">
                <th scope="row" translate={false}>
                  <span dir="auto">{name}</span>
                  {classList.value.length > 1 && <small>{className}</small>}
                </th>
                <td data-label={t(TERM_WORDS.average)}>
                  {average === undefined ? "–" : formatNumber(average, language.value)}
                </td>
                {cells.map((cell, index) => cellOf(cell, titles[index] ?? ""))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted">
        {t({
          es: "La media es la de las notas que son números; una entrega que falta no cuenta. Con *, hay una entrega más nueva que aún no tiene nota.",
          en: "The average is that of the marks that are numbers; a missing hand-in does not count. With *, there is a newer hand-in that has no mark yet.",
        })}
      </p>
    </div>
  );
}
