import type { JSX } from "preact";
import { showPanel } from "../../app/router.ts";
import type { CourseExercise } from "../../catalog/exercises.ts";
import { Button } from "../../ui/Button.tsx";
import { askingExerciseId } from "./asking.ts";

/** Takes an exercise's question to the lab. */
export function MeasureButton({ exercise }: { exercise: CourseExercise }): JSX.Element {
  function openLab(): void {
    askingExerciseId.value = exercise.id;
    showPanel("lab");
    document.getElementById("tab-lab")?.focus();
  }
  return (
    <Button
      label={{ es: "Medirlo en el laboratorio", en: "Measure it in the lab" }}
      icon="flask"
      onClick={openLab}
    />
  );
}
