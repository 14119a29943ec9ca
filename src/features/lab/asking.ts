import { computed, signal } from "@preact/signals";
import { openedFrom } from "../../app/open-project.ts";

/** The exercise that sent the student to the lab, and wants the figures back. */
export const askingExerciseId = signal<string | undefined>(undefined);

computed(() => openedFrom.value?.key).subscribe(() => (askingExerciseId.value = undefined));
