import type { JSX } from "preact";
import type { TaskStep } from "../../../catalog/prose.ts";
import { t } from "../../../ui/language.ts";

/**
 * For a teacher: what the student chose in a step, judged here against the task. An order of lines
 * needs no words, since it is in the code that is checked.
 */
export function Picks(props: { text?: TaskStep; picks?: number[] }): JSX.Element | null {
  const { text, picks = [] } = props;
  const [puzzle, first] = [text?.puzzle, picks[0]];
  if (first === undefined) return null;
  if (puzzle?.kind === "predict") {
    const option = puzzle.options[first];
    if (option === undefined) return null;
    const lead =
      first === puzzle.right
        ? { es: "Predicción acertada:", en: "Right prediction:" }
        : { es: "Predicción equivocada:", en: "Wrong prediction:" };
    return (
      <p class="muted" data-testid="picks">
        {t(lead)} <span dangerouslySetInnerHTML={{ __html: option }} />
      </p>
    );
  }
  if (puzzle?.kind !== "bug") return null;
  const tries = picks.indexOf(puzzle.right) + 1;
  return (
    <p class="muted" data-testid="picks">
      {t(
        tries === 0
          ? { es: "No señaló la línea del error.", en: "Did not pick the line with the bug." }
          : {
              es: `Señaló la línea del error en el intento ${tries}.`,
              en: `Picked the line with the bug on try ${tries}.`,
            },
      )}
    </p>
  );
}
