import type { JSX } from "preact";

export default function MyProjects(): JSX.Element | null {
  return null;
}
