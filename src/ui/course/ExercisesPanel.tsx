import type { JSX } from "preact";

export default function ExercisesPanel(): JSX.Element | null {
  return null;
}
