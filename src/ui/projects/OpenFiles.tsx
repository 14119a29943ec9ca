import type { JSX } from "preact";

export function OpenFiles(): JSX.Element | null {
  return null;
}
