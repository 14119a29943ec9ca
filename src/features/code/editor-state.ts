import { signal } from "@preact/signals";
import type { Loading } from "../../app/loading.ts";
import type { Place } from "../../project/problem.ts";

export const editorLoading = signal<Loading>({ state: "waiting" });
export const caret = signal<Place | undefined>(undefined);
