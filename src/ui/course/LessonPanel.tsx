import type { JSX } from "preact";

export default function LessonPanel(): JSX.Element | null {
  return null;
}
