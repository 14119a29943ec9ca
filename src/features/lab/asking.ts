import { computed, signal } from "@preact/signals";
import { session } from "../../app/open-project.ts";

/** The exercise that sent the student to the lab, and wants the figures back. */
export const labErrand = signal<string | undefined>(undefined);

computed(() => session.value?.key).subscribe(() => (labErrand.value = undefined));
