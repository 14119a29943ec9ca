import type { JSX } from "preact";

export default function LabPanel(): JSX.Element | null {
  return null;
}
