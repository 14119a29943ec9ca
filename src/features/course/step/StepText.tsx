import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TaskStep } from "../../../catalog/prose.ts";
import { t } from "../../../ui/language.ts";
import { Prose } from "../Prose.tsx";

interface StepTextProps {
  /** Absent where it is the only one. */
  step?: number;
  text: TaskStep;
  /** How many of the hints are open. */
  hints: number;
  /** Stands right under the goal. */
  children?: ComponentChildren;
}

/** What a step asks, how it is checked, and the hints that the student has opened. */
export function StepText({ step, text, hints, children }: StepTextProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const seen = useRef(hints);
  useEffect(() => {
    if (hints > seen.current) list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    seen.current = hints;
  }, [hints]);
  return (
    <>
      <section class="step-goal">
        <h3>
          {step !== undefined && `${t({ es: "Paso", en: "Step" })} ${step + 1}: `}
          {text.title}
        </h3>
        <div data-testid="step-goal">
          <Prose html={text.goal} />
        </div>
      </section>
      {children}
      {text.check && (
        <div class="relies">
          <strong>{t({ es: "Cómo se comprueba", en: "How it is checked" })}</strong>
          <Prose html={text.check} />
        </div>
      )}
      <div class="hints" ref={list} aria-live="polite">
        {text.hints.slice(0, hints).map((hint, index) => (
          <div key={index} class="callout warning hint">
            <strong>
              {t({ es: "Pista", en: "Hint" })} {index + 1}
            </strong>
            <Prose html={hint} />
          </div>
        ))}
      </div>
    </>
  );
}
