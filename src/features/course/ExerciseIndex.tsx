// A game's exercises, as the gallery shows them.

import type { JSX } from "preact";
import { addressOf } from "../../app/address.ts";
import { Link } from "../../app/Link.tsx";
import { narrow } from "../../app/settings.ts";
import { store } from "../../app/store.ts";
import { useStoreChanges } from "../../app/useStoreChanges.ts";
import { titleOfExercise } from "../../catalog/exercise-titles.ts";
import { exercisesOf, passedSteps, type CourseExercise } from "../../catalog/exercises.ts";
import type { Localized } from "../../project/language.ts";
import { Icon } from "../../ui/Icon.tsx";
import { language, t } from "../../ui/language.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { StepDots } from "./StepDots.tsx";
import "./exercise-index.css";

const LEVELS: Record<1 | 2 | 3, Localized> = {
  1: { es: "Fácil", en: "Easy" },
  2: { es: "Medio", en: "Medium" },
  3: { es: "Difícil", en: "Hard" },
};

interface Standing {
  exercise: CourseExercise;
  /** How many steps are passed. */
  passed: number;
  done: boolean;
}

function useStandings(template: string): Standing[] {
  const { value: progress } = useLoaded(
    () => store.progress(template),
    [template, useStoreChanges()],
  );
  return exercisesOf(template).map((exercise) => {
    const passed = passedSteps(exercise, progress?.[exercise.id]).filter(Boolean).length;
    return { exercise, passed, done: passed === exercise.steps.length };
  });
}

function Row({ exercise, done, number }: Standing & { number: number }): JSX.Element {
  const { id, template, level, minutes } = exercise;
  return (
    <li data-exercise={id}>
      <Link href={addressOf({ game: template, exercise: id })}>
        <span class={`index-number ${done ? "done" : ""}`}>
          {done ? <Icon name="check" /> : number}
        </span>
        <span class="index-title">
          {titleOfExercise(exercise, language.value)}
          {done && <span class="visually-hidden">, {t({ es: "superado", en: "passed" })}</span>}
        </span>{" "}
        <span class="index-level">{level && t(LEVELS[level])}</span>{" "}
        <span class="index-minutes">{minutes && `${minutes} min`}</span>
      </Link>
    </li>
  );
}

/** On a phone the lists are folded, so that every game stays a short scroll away. */
export function ExerciseIndex({ template }: { template: string }): JSX.Element | null {
  const standings = useStandings(template);
  if (standings.length === 0) return null;
  const done = standings.map((standing) => standing.done);
  const [count, total] = [done.filter(Boolean).length, done.length];
  const extra = standings.reduce((sum, { done, passed }) => sum + (done ? 0 : passed), 0);
  const words = {
    es: `${count} de ${total} ejercicios${extra === 0 ? "" : extra === 1 ? " y 1 paso" : ` y ${extra} pasos`}`,
    en: `${count} of ${total} exercises${extra === 0 ? "" : extra === 1 ? " and 1 step" : ` and ${extra} steps`}`,
  };
  return (
    <details class="exercise-index" open={!narrow.value}>
      <summary>
        <StepDots done={done} words={words} />
        <Icon name="down" />
      </summary>
      <ol>
        {standings.map((standing, index) => (
          <Row key={standing.exercise.id} {...standing} number={index + 1} />
        ))}
      </ol>
    </details>
  );
}

/** Opens the first exercise of a game that is not done yet. */
export function StartHere({ template }: { template: string }): JSX.Element {
  const standings = useStandings(template);
  const next = standings.find(({ done }) => !done)?.exercise.id;
  const begun = standings.some(({ passed }) => passed > 0);
  return (
    <Link
      href={addressOf({ game: template, ...(next ? { exercise: next } : { panel: "exercises" }) })}
      class="button primary start-here"
      data-testid="start-here"
    >
      {t(begun ? { es: "Sigue aquí", en: "Go on here" } : { es: "Empieza aquí", en: "Start here" })}
      <Icon name="next" />
    </Link>
  );
}
