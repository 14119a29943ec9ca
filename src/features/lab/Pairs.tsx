import type { JSX } from "preact";
import type { Metric } from "../../catalog/games.ts";
import { t } from "../../ui/language.ts";
import { comparedPairs } from "./runs.ts";
import { sentenceOf } from "./analysis/sentences.ts";

/** Those of four runs. More would push everything else out of sight. */
const MOST_UNFOLDED = 6;

/** A sentence for each two runs. That of a single pair stands above the chart instead. */
export function Pairs({ metric }: { metric: Metric }): JSX.Element {
  const pairs = comparedPairs.value;
  return (
    <>
      {pairs.length > 1 && (
        <details class="lab-pairs" open={pairs.length <= MOST_UNFOLDED}>
          <summary>{t({ es: "Las pruebas, de dos en dos", en: "The runs, two by two" })}</summary>
          <ul>
            {pairs.map((pair, at) => (
              <li key={at} data-testid="lab-pair" data-kind={pair.kind}>
                {t(sentenceOf(pair, metric))}
              </li>
            ))}
          </ul>
        </details>
      )}
      {pairs.some(({ kind }) => kind === "luck") && (
        <p class="lab-legend">
          {t({
            es: "Que la diferencia no sea clara no significa que dé igual: con más partidas quizá se aclare.",
            en: "A difference that is not clear may still be real: more games might settle it.",
          })}
        </p>
      )}
    </>
  );
}
