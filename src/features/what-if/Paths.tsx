import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../ui/language.ts";
import { followValues, traces } from "./paths.ts";
import "./what-if.css";

function Path({ points, kind }: { points: string; kind: "was" | "would-be" }): JSX.Element {
  const [x, y] = points.split(",").slice(-2);
  return (
    <g class={`path-${kind}`} data-path={kind}>
      <polyline class="path-edge" points={points} />
      <polyline points={points} />
      <circle cx={x} cy={y} r={4} />
    </g>
  );
}

export default function Paths(): JSX.Element | null {
  useEffect(followValues, []);
  if (traces.value === undefined) return null;
  const { was, wouldBe } = traces.value;
  const [before, after] = [was.paths.map(String), wouldBe.paths.map(String)];
  const gone = before.filter((path) => !after.includes(path));
  const come = after.filter((path) => !before.includes(path));
  const same = gone.length + come.length === 0;
  return (
    <div class="what-if" data-testid="what-if">
      <svg viewBox={`0 0 ${was.size.join(" ")}`} aria-hidden="true">
        {gone.map((points) => (
          <Path key={points} points={points} kind="was" />
        ))}
        {come.map((points) => (
          <Path key={points} points={points} kind="would-be" />
        ))}
      </svg>
      <p class="game-pill" role="status">
        {wouldBe.crashed ? (
          t({
            es: "Con este valor habría dado un error",
            en: "With this value it would have crashed",
          })
        ) : same ? (
          t({
            es: "En los últimos segundos todo se habría movido igual",
            en: "In the last few seconds, everything would have moved the same",
          })
        ) : (
          <>
            <span class="path-was">{t({ es: "Así fue", en: "As it went" })}</span>
            <span class="path-would-be">{t({ es: "Con este valor", en: "With this value" })}</span>
          </>
        )}
      </p>
    </div>
  );
}
