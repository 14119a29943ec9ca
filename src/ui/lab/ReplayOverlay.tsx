import type { JSX } from "preact";

export function ReplayOverlay(): JSX.Element | null {
  return null;
}
