import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Prediction } from "../../../catalog/prose.ts";
import type { Localized } from "../../../project/language.ts";
import { t } from "../../../ui/language.ts";
import { Prose } from "../Prose.tsx";
import { Line, Outcome, textsOf, TryAgainButton, type KindProps } from "./parts.tsx";
import { hasLines } from "./try-lines.ts";

const CAME_TRUE: Localized = { es: "¡Acertaste!", en: "You were right!" };
const SURPRISE: Localized = {
  es: "Pasó otra cosa. ¡Así se aprende!",
  en: "Something else happened. That is how you learn!",
};

/** A prediction stays as it was made. The answer is told only once the check has run the code. */
export function Predict({
  puzzle,
  target,
  passed,
  picks,
  considered,
}: KindProps<Prediction> & { considered: Signal<number | undefined> }): JSX.Element {
  const id = useId();
  const [made] = picks;
  const open = made === undefined && !passed;
  const lines = textsOf(puzzle.lines);
  const bringsLines = lines.length > 0;

  const nextThing = useRef<HTMLParagraphElement>(null);
  // The button that was pressed has just left the page.
  useEffect(() => {
    if (considered.value !== undefined) nextThing.current?.focus();
  }, [open]);

  return (
    <>
      {bringsLines && (
        <div class="given-lines prose">
          {puzzle.lines.map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </div>
      )}
      <div id={id} class="puzzle-question">
        <Prose html={puzzle.question} />
      </div>
      <div class="predict-options prose" role="radiogroup" aria-labelledby={id}>
        {puzzle.options.map((option, index) => (
          <label
            key={index}
            class={passed && index === puzzle.right ? "right" : index === made ? "chosen" : ""}
          >
            <input
              type="radio"
              name={id}
              data-testid="predict-option"
              checked={index === (open ? considered.value : made)}
              disabled={!open}
              onChange={() => (considered.value = index)}
            />
            <span dangerouslySetInnerHTML={{ __html: option }} />
          </label>
        ))}
      </div>
      {!open && !passed && (
        <p class="muted" tabIndex={-1} ref={nextThing}>
          {t(
            bringsLines
              ? {
                  es: "Haz clic en el juego y mira qué pasa. Luego pulsa Comprobar.",
                  en: "Click the game and see what happens. Then press Check.",
                }
              : {
                  es: "Ahora haz el cambio y mira el juego. Luego pulsa Comprobar.",
                  en: "Now make the change and look at the game. Then press Check.",
                },
          )}
        </p>
      )}
      {!open && bringsLines && (passed ? !hasLines(target) : hasLines(target)) && (
        <TryAgainButton {...{ target, lines }} />
      )}
      <Outcome
        shown={passed}
        lead={made === undefined ? undefined : made === puzzle.right ? CAME_TRUE : SURPRISE}
        html={puzzle.outcome}
      />
    </>
  );
}
