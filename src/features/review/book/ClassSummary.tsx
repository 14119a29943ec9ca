import type { JSX } from "preact";
import { t } from "../../../ui/language.ts";
import { Words } from "../../../ui/Words.tsx";
import type { Student } from "../../gradebook/students.ts";
import type { Subject } from "../../hand-in/subjects.ts";
import { shownStudents } from "../table.ts";
import { attendance, hardestStep, TO_CONFIRM } from "./class-summary.ts";
import type { Entry } from "./entries.ts";

function Missing({ entries }: { entries: Entry[] }): JSX.Element | null {
  const { expected, missing, unsure } = attendance(entries, shownStudents.value);
  if (expected.length === 0) return null;
  const [count, all] = [missing.length, expected.length];
  const several = expected.some(({ classId }) => classId !== expected[0]?.classId);
  function note(student: Student): string {
    const doubt = unsure.includes(student) && t(TO_CONFIRM).toLowerCase();
    const notes = [several && student.className, doubt].filter(Boolean);
    return notes.length > 0 ? ` (${notes.join(", ")})` : "";
  }
  const words =
    count === 0
      ? { es: "No falta nadie.", en: "Nobody is missing." }
      : {
          es: `Falta${count === 1 ? "" : "n"} ${count} de ${all}:`,
          en: `Missing, ${count} of ${all}:`,
        };
  return (
    <div data-testid="review-missing">
      <strong>{t(words)}</strong>{" "}
      <ul translate={false}>
        {missing.map((student) => (
          <li key={student.id}>{student.name + note(student)}</li>
        ))}
      </ul>
    </div>
  );
}

interface SummaryProps {
  entries: Entry[];
  subjects: Subject[];
  titleOf(subject: Subject): string;
}

export function ClassSummary({ entries, subjects, titleOf }: SummaryProps): JSX.Element {
  const stop = hardestStep(entries, subjects);
  return (
    <div class="review-summary">
      <Missing entries={entries} />
      {stop && (
        <p data-testid="review-hardest" data-exercise={stop.subject.id} data-step={stop.step + 1}>
          <strong>{t({ es: "Donde más se atascan:", en: "The step that stopped most:" })}</strong>{" "}
          {t({
            es: `${titleOf(stop.subject)}, paso ${stop.step + 1} (${stop.count} de ${entries.length}). El mensaje más común (${stop.alike}): `,
            en: `${titleOf(stop.subject)}, step ${stop.step + 1} (${stop.count} of ${entries.length}). The commonest message (${stop.alike}): `,
          })}
          <q>
            <Words text={stop.message} />
          </q>
        </p>
      )}
    </div>
  );
}
