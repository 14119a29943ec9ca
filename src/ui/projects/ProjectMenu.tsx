import type { JSX } from "preact";

export function ProjectMenu(): JSX.Element | null {
  return null;
}
