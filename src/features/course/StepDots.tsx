import type { JSX } from "preact";
import type { Localized } from "../../project/language.ts";
import { t } from "../../ui/language.ts";
import "./step-dots.css";

/** One mark for each thing to do, filled when it is done, and the same in words. */
export function StepDots({ done, words }: { done: boolean[]; words: Localized }): JSX.Element {
  return (
    <span class="step-dots">
      <span aria-hidden="true">
        {done.map((isDone, index) => (
          <i key={index} class={isDone ? "done" : ""} />
        ))}
      </span>
      {t(words)}
    </span>
  );
}
