import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Prediction } from "../../../catalog/prose.ts";
import type { Localized } from "../../../project/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { Prose } from "../Prose.tsx";
import { Line, Outcome, textsOf, TryButton, type KindProps } from "./parts.tsx";
import { hasLines, tryLines } from "./try-lines.ts";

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
  keep,
}: KindProps<Prediction>): JSX.Element {
  const id = useId();
  const considered = useSignal<number | undefined>(undefined);
  const [made] = picks;
  const open = made === undefined && !passed;
  const lines = textsOf(puzzle.lines);
  const bringsLines = lines.length > 0;

  const nextThing = useRef<HTMLParagraphElement>(null);
  // The button that was pressed has just left the page.
  useEffect(() => {
    if (considered.value !== undefined) nextThing.current?.focus();
  }, [open]);

  function commit(): void {
    if (considered.value === undefined) return;
    keep([considered.value]);
    if (bringsLines) void tryLines(target, lines);
  }

  return (
    <>
      {bringsLines && (
        <div class="given-lines prose">
          {puzzle.lines.map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </div>
      )}
      <div id={id} class="predict-question">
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
      {open && (
        <Button
          label={
            bringsLines
              ? { es: "Probarlo en mi juego", en: "Try it in my game" }
              : { es: "Guardar mi predicción", en: "Keep my prediction" }
          }
          icon={bringsLines ? "play" : "check"}
          look="primary"
          disabled={considered.value === undefined}
          data-testid="predict"
          onClick={commit}
        />
      )}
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
      {!open && bringsLines && !(passed && hasLines(target)) && (
        <TryButton {...{ target, lines }} />
      )}
      <Outcome
        shown={passed}
        lead={made === undefined ? undefined : made === puzzle.right ? CAME_TRUE : SURPRISE}
        html={puzzle.outcome}
      />
    </>
  );
}
