import { signal } from "@preact/signals";

/** Lab games are being played out of sight, and want every core. */
export const labIsPlaying = signal(false);
