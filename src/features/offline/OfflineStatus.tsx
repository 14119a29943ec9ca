import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { useFetchAhead } from "../../app/loading.ts";
import { offline } from "./offline.ts";

const load = (): Promise<typeof import("./StatusText.tsx")> => import("./StatusText.tsx");
const StatusText = lazy(load);

export function OfflineStatus(): JSX.Element | null {
  useFetchAhead(load);
  const state = offline.value;
  return state === undefined ? null : <StatusText state={state} />;
}
