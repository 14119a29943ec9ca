// What Recreo made of a class list, for the teacher to correct.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { ListedLine } from "../../formats/class-list/class-list.ts";
import type { Choice } from "../../formats/class-list/layout.ts";
import type { Localized } from "../../project/language.ts";
import { t } from "../../ui/language.ts";
import { Tick } from "../../ui/Tick.tsx";

const MAX_LINES_SHOWN = 600;

const WHY_LEFT_OUT: Record<ListedLine["kind"], Localized | undefined> = {
  student: undefined,
  repeated: { es: "repetido", en: "repeated" },
  staff: { es: "docente", en: "staff" },
  damaged: { es: "nombre dañado", en: "damaged name" },
  other: { es: "no parece un nombre", en: "does not look like a name" },
};

const NO_HEADER: Localized = {
  es: "La lista no tiene encabezados. Marca las columnas que forman un nombre. Si cada columna tiene estudiantes distintos, pégalas una debajo de otra.",
  en: "The list has no headers. Tick the columns that make up one name. If each column has other students, paste one under the other.",
};

export function goesIn({ kind }: ListedLine, isFlipped: boolean): boolean {
  return (kind === "student") !== isFlipped;
}

export function ColumnTicks(props: {
  choices: Choice[];
  choose(columns: number[]): void;
}): JSX.Element | null {
  const { choices, choose } = props;
  if (choices.length === 0) return null;
  const change = (changed: Choice, on: boolean): void =>
    choose(choices.filter((it) => (it === changed ? on : it.chosen)).map((it) => it.column));
  return (
    <div class="callout class-columns" role="group" aria-labelledby="class-columns">
      <p id="class-columns">{t(NO_HEADER)}</p>
      <div class="row" translate={false}>
        {choices.map((choice) => (
          <Tick key={choice.column} checked={choice.chosen} change={(on) => change(choice, on)}>
            {choice.sample}
          </Tick>
        ))}
      </div>
    </div>
  );
}

interface LineTicksProps {
  lines: ListedLine[];
  /** The lines on which the teacher disagrees, by their place. */
  flipped: Signal<number[]>;
}

export function LineTicks({ lines, flipped }: LineTicksProps): JSX.Element | null {
  if (lines.length === 0) return null;
  // What is left out comes first, or a lost student would go unseen at the foot of the list.
  const sorted = [...lines.entries()].sort(
    ([, a], [, b]) => Number(a.kind === "student") - Number(b.kind === "student"),
  );
  return (
    <ul class="class-lines" aria-label={t({ es: "Quién entra", en: "Who goes in" })}>
      {sorted.slice(0, MAX_LINES_SHOWN).map(([at, line]) => {
        const why = WHY_LEFT_OUT[line.kind];
        const others = flipped.value.filter((it) => it !== at);
        const flip = (on: boolean): void =>
          void (flipped.value = on === (why === undefined) ? others : [...others, at]);
        return (
          <li key={at} translate={false}>
            <Tick checked={goesIn(line, flipped.value.includes(at))} change={flip}>
              {line.text} {why && <small class="muted">{`(${t(why)})`}</small>}
            </Tick>
          </li>
        );
      })}
    </ul>
  );
}
