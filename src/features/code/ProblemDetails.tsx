import type { JSX } from "preact";
import type { Localized } from "../../project/language.ts";
import type { FoundProblem, Problem } from "../../project/problem.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { applyFix, canFix, reveal } from "./editing.ts";
import { countText, whereText } from "./problem-texts.ts";
import "./problem-details.css";

const MAX_LISTED = 50;

const KINDS: Record<Problem["kind"], Localized> = {
  build: { es: "Al compilar", en: "Build" },
  type: { es: "Al revisar", en: "Code check" },
  run: { es: "Al ejecutar", en: "Run time" },
};

function ProblemItem({ problem }: { problem: FoundProblem }): JSX.Element {
  const { kind, place, message, translation, explanation, fix } = problem;
  return (
    <li
      class={`problem ${kind}`}
      data-testid="problem"
      data-kind={kind}
      data-file={place?.file}
      data-line={place?.line}
      onClick={() => place && getSelection()?.type !== "Range" && reveal(place, { focus: true })}
    >
      {place && (
        <button type="button" class="problem-place">
          {whereText(problem)}
        </button>
      )}
      <div class="problem-text">
        {explanation && <p>{t(explanation)}</p>}
        <p class={explanation ? "problem-original" : ""}>
          {t(KINDS[kind])}:{" "}
          <span lang={translation ? undefined : "en"} translate={false}>
            {translation ?? message}
          </span>
        </p>
      </div>
      {fix && canFix(problem) && <Button label={fix.label} onClick={() => applyFix(problem)} />}
    </li>
  );
}

export default function ProblemDetails({ all }: { all: FoundProblem[] }): JSX.Element {
  return (
    <details open>
      <summary>
        <Icon name="warning" />
        {countText(all)}
      </summary>
      <ul tabIndex={0} aria-label={t({ es: "Problemas", en: "Problems" })}>
        {all.slice(0, MAX_LISTED).map((problem, index) => (
          <ProblemItem key={index} problem={problem} />
        ))}
      </ul>
    </details>
  );
}
