import { signal } from "@preact/signals";

/** Hand-in files that were opened on another view. The review takes them and empties this. */
export const filesForReview = signal<{ name: string; bytes: Uint8Array }[]>([]);
