import { signal } from "@preact/signals";

/** The step under the timeline's thumb, while it is being dragged. */
export const scrubbed = signal<number | undefined>(undefined);
