// The student's progress in the open project's template.

import { computed, effect, signal } from "@preact/signals";
import { openedFrom } from "../../app/open-project.ts";
import { store } from "../../app/store.ts";
import type {
  ExerciseProgress,
  LabFigure,
  Progress,
  StepProgress,
} from "../../project/progress.ts";

export const template = computed(() => openedFrom.value?.starter.project.template);
/** Undefined until it has been read. */
export const progress = signal<Progress | undefined>(undefined);

/** Writes on their way to the store. Reading meanwhile would undo them on screen. */
let writing = 0;

async function read(): Promise<void> {
  const id = template.peek();
  const kept = id === undefined ? undefined : await store.progress(id);
  if (id === template.peek() && writing === 0) progress.value = kept;
}

effect(() => {
  progress.value = undefined;
  if (template.value !== undefined) void read();
});
store.subscribe((event) => event.type === "progress" && void read());

async function updateExercise(
  id: string,
  change: (exercise: ExerciseProgress) => ExerciseProgress,
): Promise<void> {
  const open = template.peek();
  if (open === undefined) return;
  const apply = (all: Progress): Progress => ({ ...all, [id]: change(all[id] ?? { steps: [] }) });
  progress.value = apply(progress.peek() ?? {});
  writing += 1;
  await store.updateProgress(open, apply).finally(() => (writing -= 1));
  await read();
}

export function updateStep(id: string, step: number, change: StepProgress): Promise<void> {
  return updateExercise(id, (exercise) => {
    const length = Math.max(exercise.steps.length, step + 1);
    const steps = Array.from({ length }, (_, index) => exercise.steps[index] ?? {});
    steps[step] = { ...steps[step], ...change };
    return { ...exercise, steps };
  });
}

/** Replaces the lab figures that stand beside an exercise's answer. */
export function keepFigures(id: string, figures: LabFigure[]): Promise<void> {
  return updateExercise(id, (exercise) => ({ ...exercise, figures }));
}
