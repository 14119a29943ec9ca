import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { replayed } from "./replayed.ts";

const ReplayView = lazy(() => import("./ReplayView.tsx"));

export function ReplayOverlay(): JSX.Element | null {
  const shown = replayed.value;
  if (shown === undefined) return null;
  return "view" in shown ? shown.view : <ReplayView showing={shown} />;
}
