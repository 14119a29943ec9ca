import type { JSX } from "preact";
import type { Bug } from "../../../catalog/prose.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/language.ts";
import { Line, Outcome, textsOf, TryAgainButton, type KindProps } from "./parts.tsx";
import { hasLines } from "./try-lines.ts";

/** The student points at the wrong line here, and mends it in their own code. */
export function FindBug({ puzzle, target, passed, picks, keep }: KindProps<Bug>): JSX.Element {
  const found = picks.includes(puzzle.right);
  const settled = found || passed;
  const tried = picks.length;
  const prompt =
    tried === 0
      ? { es: "¿Qué línea tiene el error? Tócala.", en: "Which line has the bug? Pick it." }
      : {
          es: `Esa línea está bien. Prueba con otra (intento ${tried + 1}).`,
          en: `That line is fine. Pick another (try ${tried + 1}).`,
        };
  return (
    <>
      {!settled && (
        <p class="puzzle-question" role="status">
          {t(prompt)}
        </p>
      )}
      <div class="given-lines prose" role="group" aria-label={t({ es: "Líneas", en: "Lines" })}>
        {puzzle.lines.map((line, index) => {
          const picked = picks.includes(index);
          const isBug = settled && index === puzzle.right;
          return (
            <button
              key={index}
              type="button"
              class={`suspect ${isBug ? "bug" : ""}`}
              aria-pressed={picked}
              data-testid="bug-line"
              onClick={() => picked || settled || keep([...picks, index])}
            >
              <Line line={line} />
              {(isBug || picked) && <Icon name={isBug ? "warning" : "check"} />}
            </button>
          );
        })}
      </div>
      {!passed && hasLines(target) && (
        <TryAgainButton target={target} lines={textsOf(puzzle.lines)} />
      )}
      <Outcome
        shown={settled}
        lead={
          passed
            ? undefined
            : { es: "¡Es esa! Arréglala en tu código.", en: "That is it! Mend it in your code." }
        }
        html={puzzle.outcome}
      />
    </>
  );
}
