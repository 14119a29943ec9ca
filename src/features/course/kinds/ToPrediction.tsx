import type { JSX, TargetedMouseEvent } from "preact";
import { Button } from "../../../ui/Button.tsx";

function goThere({ currentTarget }: TargetedMouseEvent<HTMLElement>): void {
  const puzzle = currentTarget.closest(".exercise")?.querySelector(".puzzle");
  puzzle?.querySelector("input")?.focus({ preventScroll: true });
  puzzle?.scrollIntoView({ block: "end" });
}

/** A prediction comes before the check, and on a small screen it begins out of view. */
export function ToPrediction(): JSX.Element {
  return (
    <Button
      label={{ es: "Ir a la pregunta", en: "Go to the question" }}
      icon="down"
      look="primary"
      onClick={goThere}
    />
  );
}
