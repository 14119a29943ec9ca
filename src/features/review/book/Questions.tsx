// Asks whose a hand-in is, wherever its name leaves a doubt.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { Select, type Option } from "../../../ui/Select.tsx";
import { Tick } from "../../../ui/Tick.tsx";
import { nameKey } from "../../gradebook/names.ts";
import { classList, filing, matches, students } from "../../gradebook/records.ts";
import { NOBODY, type Student } from "../../gradebook/students.ts";
import { keepOpened } from "../keeping.ts";
import { nameOf, originOf } from "../rows.ts";
import { entries, topics } from "../table.ts";
import type { Entry } from "./entries.ts";

const SHOWN = 3;
const UNANSWERED = "?";

function labelOf({ name, className }: Student): string {
  return classList.value.length > 1 ? `${name} (${className})` : name;
}

/** With `remember`, it goes for every hand-in under that name, now and later. */
export function sayWhose({ row }: Entry, student: string, remember: boolean): void {
  keepOpened([row.key]);
  if (remember) void matches.update(nameKey(row.name), () => student);
  void filing.update(row.key, (old) => ({ ...old, student: remember ? undefined : student }));
}

/** A name that fits several students may be another's next time. */
export function isWorthRemembering({ row, doubt = [] }: Entry): boolean {
  return row.name !== "" && doubt.length < 2;
}

export function StudentSelect(props: { entry: Entry; remember: boolean }): JSX.Element {
  const { entry, remember } = props;
  const { student, doubt } = entry;
  const unanswered: Option[] = doubt ? [[UNANSWERED, t({ es: "Elige…", en: "Choose…" })]] : [];
  return (
    <Select
      label={{ es: "Estudiante", en: "Student" }}
      value={doubt ? UNANSWERED : (student?.id ?? NOBODY)}
      options={[
        ...unanswered,
        [NOBODY, t({ es: "No está en mis listas", en: "Not on my lists" })],
        ...students.value.map((it): Option => [it.id, labelOf(it)]),
      ]}
      choose={(id) => sayWhose(entry, id, remember)}
    />
  );
}

function Question({ entry }: { entry: Entry }): JSX.Element {
  const { row, doubt = [] } = entry;
  const remember = useSignal(isWorthRemembering(entry));
  const topic = topics.value.find(({ id }) => id === entry.topic);
  return (
    <li class="row" data-testid="review-question">
      <span class="spacer" translate={false}>
        <strong dir="auto">{t(nameOf(row))}</strong>
        <small>{[topic && t(topic.title), originOf(row)].filter(Boolean).join(" · ")}</small>
      </span>
      {/* Before the answers, since any of them ends the question. */}
      {row.name !== "" && (
        <Tick checked={remember.value} change={(on) => (remember.value = on)}>
          {t({ es: "Recordar", en: "Remember" })}
        </Tick>
      )}
      {doubt.map((student) => (
        <Button
          key={student.id}
          label={{ es: `Es ${labelOf(student)}`, en: `It is ${labelOf(student)}` }}
          onClick={() => sayWhose(entry, student.id, remember.value)}
        />
      ))}
      <StudentSelect entry={entry} remember={remember.value} />
    </li>
  );
}

export function Questions(): JSX.Element | null {
  const all = useSignal(false);
  const unsure = entries.value.filter(({ doubt }) => doubt !== undefined);
  const asked = [...new Map(unsure.map((entry) => [entry.person, entry])).values()].sort(
    (a, b) => Number(a.doubt?.length === 0) - Number(b.doubt?.length === 0),
  );
  if (asked.length === 0) return null;
  const rest = asked.length - SHOWN;
  return (
    <section class="review-questions">
      <h2>{t({ es: "¿De quién son estas entregas?", en: "Whose are these hand-ins?" })}</h2>
      <ul class="term-list">
        {asked.slice(0, all.value ? undefined : SHOWN).map((entry) => (
          <Question key={`${entry.row.key} ${isWorthRemembering(entry)}`} entry={entry} />
        ))}
      </ul>
      {rest > 0 && !all.value && (
        <div class="row">
          <Button
            label={{ es: `Ver ${rest} más`, en: `See ${rest} more` }}
            onClick={() => (all.value = true)}
          />
        </div>
      )}
    </section>
  );
}
