import type { JSX, TargetedMouseEvent } from "preact";
import { addressOf } from "../../../app/address.ts";
import { Link } from "../../../app/Link.tsx";
import { showExercise } from "../../../app/router.ts";
import type { CourseExercise } from "../../../catalog/exercises.ts";
import { templates } from "../../../catalog/games.ts";
import type { Localized } from "../../../project/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import type { NextAction } from "../next-action.ts";
import { showQuestion } from "../questions.ts";
import type { ExerciseTools } from "../tools.ts";

interface OnwardProps {
  action: Exclude<NextAction, { kind: "check" }>;
  exercise: CourseExercise;
  step: number;
  tools: ExerciseTools;
}

function commandOf({ action, exercise, step, tools }: OnwardProps): [Localized, () => void] {
  switch (action.kind) {
    case "answer":
      return [
        action.step === step
          ? { es: "Responder", en: "Answer" }
          : { es: `Responder el paso ${action.step + 1}`, en: `Answer step ${action.step + 1}` },
        () => showQuestion(exercise.id, action.step),
      ];
    case "step":
      return [
        action.step > step
          ? { es: "Siguiente paso", en: "Next step" }
          : { es: `Volver al paso ${action.step + 1}`, en: `Back to step ${action.step + 1}` },
        () => showExercise(exercise.id, action.step),
      ];
    case "exercise":
      return [{ es: "Siguiente ejercicio", en: "Next exercise" }, () => showExercise(action.id)];
    case "hand-in":
      return [{ es: "Entregar mi trabajo", en: "Hand in my work" }, tools.handIn];
  }
}

/** The way on from a step that has been passed. */
export function Onward(props: OnwardProps): JSX.Element {
  const [label, go] = commandOf(props);
  function onClick({ currentTarget }: TargetedMouseEvent<HTMLElement>): void {
    // The button may be gone next, and would take the keyboard's place in the page with it.
    currentTarget.closest<HTMLElement>(".panel")?.focus();
    go();
  }
  return <Button {...{ label, onClick }} look="primary" />;
}

/** After a game's last exercise: the next game of the course, or else the gallery. */
export function NextGame({ after }: { after: string }): JSX.Element {
  const next = templates
    .slice(templates.findIndex(({ id }) => id === after) + 1)
    .find(({ hasExercises }) => hasExercises);
  return (
    <p class="next-game">
      {t({ es: "Era el último ejercicio.", en: "That was the last exercise." })}{" "}
      <Link href={addressOf(next && { game: next.id, panel: "exercises" })}>
        {next
          ? t({ es: `Siguiente juego: ${next.title.es}`, en: `Next game: ${next.title.en}` })
          : t({ es: "Ver todos los juegos", en: "See all the games" })}
      </Link>
    </p>
  );
}
