import type { JSX } from "preact";
import type { Localized } from "../../../project/language.ts";
import type { Problem } from "../../../project/problem.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { Words } from "../../../ui/Words.tsx";
import { reveal } from "../../code/editing.ts";
import type { CheckState, Judgement } from "../checking.ts";
import { watchCheck } from "../watch-check.ts";

const HEADINGS: Record<Judgement["kind"], Localized> = {
  pass: { es: "¡Superado!", en: "Passed!" },
  fail: { es: "Todavía no.", en: "Not yet." },
  error: { es: "No se pudo comprobar.", en: "Could not check." },
};

/** In place of the browser's own words, which are English. The cause follows it. */
const CRASHED: Localized = {
  es: "El juego se detuvo por un error.",
  en: "The game stopped on an error.",
};

function Cause({ problem }: { problem: Problem }): JSX.Element {
  const { place, explanation, message } = problem;
  return (
    <p>
      {place && (
        <button type="button" class="problem-place" onClick={() => reveal(place, { focus: true })}>
          {t({ es: `Línea ${place.line}`, en: `Line ${place.line}` })}
        </button>
      )}{" "}
      {explanation ? t(explanation) : message}
    </p>
  );
}

/** The live region is always there: screen readers announce only changes inside one. */
export function Verdict({ state }: { state: CheckState | undefined }): JSX.Element {
  const verdict = state?.verdict;
  return (
    <div role="status">
      {state && !verdict && (
        <p class="verdict">{t({ es: "Jugando a tu juego…", en: "Playing your game…" })}</p>
      )}
      {verdict && state.outdated && verdict.kind === "fail" && (
        <p class="verdict muted" aria-hidden="true">
          {t({ es: "Antes de tu último cambio:", en: "Before your last change:" })}{" "}
          <Words text={verdict.message} />
        </p>
      )}
      {verdict && !state.outdated && (
        <div class="verdict" data-testid="verdict" data-verdict={verdict.kind}>
          <p>
            <strong>{t(HEADINGS[verdict.kind])}</strong>{" "}
            <Words text={verdict.problem?.kind === "run" ? CRASHED : verdict.message} />
          </p>
          {verdict.problem && <Cause problem={verdict.problem} />}
        </div>
      )}
    </div>
  );
}

export function WatchButton({ state }: { state: CheckState | undefined }): JSX.Element | null {
  const verdict = state?.verdict;
  const played = verdict?.kind === "fail" || verdict?.problem?.kind === "run";
  return state && played && !state.outdated ? (
    <Button
      label={{ es: "Ver qué pasó", en: "Watch what happened" }}
      data-testid="watch-check"
      onClick={() => watchCheck(state)}
    />
  ) : null;
}
