import type { JSX } from "preact";
import { store } from "../../app/store.ts";
import { useStoreChanges } from "../../app/useStoreChanges.ts";
import { exercisesOf, passedSteps } from "../../catalog/exercises.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { StepDots } from "./StepDots.tsx";

export default function GalleryProgress({ template }: { template: string }): JSX.Element | null {
  const { value: progress } = useLoaded(
    () => store.progress(template),
    [template, useStoreChanges()],
  );
  const steps = exercisesOf(template).map((exercise) =>
    passedSteps(exercise, progress?.[exercise.id]),
  );
  if (steps.length === 0) return null;
  const done = steps.map((passed) => passed.every(Boolean));
  const [count, total] = [done.filter(Boolean).length, done.length];
  const extra = steps
    .filter((_, index) => !done[index])
    .flat()
    .filter(Boolean).length;
  const words = {
    es: `${count} de ${total} ejercicios${extra === 0 ? "" : extra === 1 ? " y 1 paso" : ` y ${extra} pasos`}`,
    en: `${count} of ${total} exercises${extra === 0 ? "" : extra === 1 ? " and 1 step" : ` and ${extra} steps`}`,
  };
  return <StepDots done={done} words={words} />;
}
