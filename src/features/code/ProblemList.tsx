import type { JSX } from "preact";
import { project } from "../../app/open-project.ts";
import type { Localized } from "../../project/language.ts";
import type { FoundProblem, Problem } from "../../project/problem.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { applyFix, canFix, reveal } from "./editing.ts";
import { problems } from "./problems.ts";
import "./problems.css";

const MAX_LISTED = 50;

const KINDS: Record<Problem["kind"], Localized> = {
  build: { es: "Al compilar", en: "Build" },
  type: { es: "De tipos", en: "Type" },
  run: { es: "Al ejecutar", en: "Run time" },
};

function whereText({ place }: Problem): string {
  if (place === undefined) return "";
  const alone = Object.keys(project.value?.files ?? {}).length === 1;
  return alone
    ? t({ es: `Línea ${place.line}`, en: `Line ${place.line}` })
    : `${place.file}:${place.line}`;
}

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

/** In view under every panel, for as long as there is a problem. */
export function ProblemList(): JSX.Element {
  const all = problems.value;
  const [first] = all;
  const count = t({
    es: all.length === 1 ? "1 problema" : `${all.length} problemas`,
    en: all.length === 1 ? "1 problem" : `${all.length} problems`,
  });
  return (
    <div class="problems">
      <p class="visually-hidden" role="status">
        {first &&
          `${count}. ${whereText(first)}: ${first.explanation ? t(first.explanation) : first.message}`}
      </p>
      {first && (
        <details open>
          <summary>
            <Icon name="warning" />
            {count}
          </summary>
          <ul tabIndex={0} aria-label={t({ es: "Problemas", en: "Problems" })}>
            {all.slice(0, MAX_LISTED).map((problem, index) => (
              <ProblemItem key={index} problem={problem} />
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
