import type { JSX } from "preact";
import { addressOf } from "../../app/address.ts";
import { myAssignments, myFeedback, titleOfFeedback } from "../../app/assignments.ts";
import { Link } from "../../app/Link.tsx";
import type { Feedback } from "../../formats/feedback.ts";
import { t } from "../../ui/language.ts";
import { Tally, useProgress } from "./Tally.tsx";
import "./assignments.css";

/** Only the newest are in view, so that a whole term does not push the games off the page. */
const SHOWN = 3;

export function feedbackLink({ id, mark }: Feedback): JSX.Element {
  const words = t({ es: "Corrección", en: "Feedback" });
  return (
    <Link key={id} href={addressOf({ feedback: id })} class="button plain">
      {mark === "" ? words : `${words}: ${mark}`}
    </Link>
  );
}

/** For the gallery: the accepted assignments and the kept feedback, if there are any. */
export default function MyAssignments(): JSX.Element | null {
  const [assignments, feedback] = [myAssignments.value, myFeedback.value];
  const progress = useProgress(assignments.flatMap(({ items }) => items)) ?? {};
  const apart = feedback.filter((it) => !assignments.some(({ id }) => id === it.assignment?.id));
  const lines = [
    ...assignments.map(({ id, title, items }) => (
      <li key={id} class="row">
        <strong class="spacer">
          <Link href={addressOf({ assignment: id })}>{title}</Link>
        </strong>
        <Tally items={items} progress={progress} />
        {feedback.filter(({ assignment }) => assignment?.id === id).map(feedbackLink)}
      </li>
    )),
    ...apart.map((it) => (
      <li key={`feedback ${it.id}`} class="row">
        <strong class="spacer">{titleOfFeedback(it)}</strong>
        {feedbackLink(it)}
      </li>
    )),
  ];
  if (lines.length === 0) return null;
  const rest = lines.length - SHOWN;
  return (
    <section class="my-assignments">
      <h2>{t({ es: "Mis tareas", en: "My assignments" })}</h2>
      <ul class="term-list">{lines.slice(0, SHOWN)}</ul>
      {rest > 0 && (
        <details>
          <summary>{t({ es: `Ver ${rest} más`, en: `See ${rest} more` })}</summary>
          <ul class="term-list">{lines.slice(SHOWN)}</ul>
        </details>
      )}
    </section>
  );
}
