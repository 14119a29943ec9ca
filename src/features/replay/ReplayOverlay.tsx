import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { replayed } from "./replayed.ts";

const ReplayView = lazy(() => import("./ReplayView.tsx"));

export function ReplayOverlay(): JSX.Element | null {
  return replayed.value ? <ReplayView showing={replayed.value} /> : null;
}
