// What the page shows. The router sets it from the address.

import { signal } from "@preact/signals";
import type { Received } from "../formats/shared.ts";
import type { Localized } from "../project/language.ts";

export type View =
  | { kind: "gallery" }
  | { kind: "workbench"; playOnly: boolean }
  /** `fragment` is a hand-in that was opened as a link. */
  | { kind: "review"; fragment?: string }
  | { kind: "received"; shared: Received }
  /** The teacher's own exercises, and the teacher's guide. */
  | { kind: "author" | "guide" }
  | { kind: "refused"; reason: Localized; canRetry?: boolean };

export const view = signal<View>({ kind: "gallery" });

/** The panel that was asked for. The shell knows which there are, and shows another if need be. */
export const panel = signal("code");
/** The exercise in view. */
export const exerciseId = signal<string | undefined>(undefined);
/** What `&step=` says, which may be no step of that exercise. */
export const stepInAddress = signal<string | undefined>(undefined);
/** The panels that the shell shows: two, where the guide has a column of its own. */
export const panelsInView = signal<string[]>([]);
