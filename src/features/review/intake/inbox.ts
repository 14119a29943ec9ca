import { signal } from "@preact/signals";
import type { Entry } from "../../../formats/entry.ts";

/** Hand-in files that were opened on another view. The review takes them and empties this. */
export const filesForReview = signal<Entry[]>([]);
