import type { JSX } from "preact";
import { replayed } from "../../workbench/lab-replayed.ts";
import { lazy } from "../kit/lazy.tsx";

const ReplayView = lazy(() => import("./ReplayView.tsx"));

export function ReplayOverlay(): JSX.Element | null {
  return replayed.value ? <ReplayView replay={replayed.value} /> : null;
}
