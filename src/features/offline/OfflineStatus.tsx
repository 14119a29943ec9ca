import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { offline } from "./offline.ts";

const StatusText = lazy(() => import("./StatusText.tsx"));

export function OfflineStatus(): JSX.Element | null {
  return offline.value === undefined ? null : <StatusText />;
}
