import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Metric } from "../../../catalog/games.ts";
import type { GameResult, LabRun } from "../../../project/progress.ts";
import { language, t } from "../../../ui/language.ts";
import { formatValue } from "../../course/figure-text.ts";
import { OUTCOMES, valueOf } from "../analysis/figures.ts";
import { replayGame, watchedSeed } from "../replaying.ts";
import type { Estimate } from "../analysis/statistics.ts";
import { swarm } from "./layout.ts";

/** In pixels at the usual text size. Dots pile up from the floor; the interval lies under it. */
const FLOOR = 32;
const INTERVAL_ROOM = 12;
const APART_CELL = 11;
/** How far from a dot a finger still means that dot. */
const REACH = 24;
const MANY_GAMES = 40;

export interface Scale {
  x(value: number): number;
  ticks: number[];
  width: number;
  zoom: number;
}

interface DotsProps {
  run: LabRun;
  metric: Metric;
  scale: Scale;
  estimate: Estimate;
}

interface Dot {
  game: GameResult;
  value: number | undefined;
  x: number;
  y: number;
  radius: number;
}

/** From left to right, and then the games with no figure, in lines of their own underneath. */
function layOut({ run, metric, scale }: DotsProps): Dot[] {
  const { width, zoom } = scale;
  const games = run.games.map((game) => ({ game, value: valueOf(game, metric.id) }));
  const measured = games.filter(({ value }) => value !== undefined);
  const levels = games.length > MANY_GAMES ? 6 : 4;
  const cell = (FLOOR * zoom) / levels;
  const xs = measured.map(({ value = 0 }) => scale.x(value));
  const spots = swarm(xs, { cell, width, levels });
  const piled = measured
    .map((dot, at) => ({ ...dot, x: 0, y: 0, ...spots[at], radius: cell * 0.44 }))
    .sort((a, b) => (a.value ?? 0) - (b.value ?? 0));
  const room = APART_CELL * zoom;
  const perLine = Math.max(1, Math.floor(width / room));
  const top = (measured.length > 0 ? FLOOR + INTERVAL_ROOM : FLOOR / 2) * zoom;
  const apart = games
    .filter(({ value }) => value === undefined)
    .map((dot, at) => ({
      ...dot,
      x: ((at % perLine) + 0.5) * room,
      y: top + (Math.floor(at / perLine) + 0.5) * room,
      radius: room * 0.3,
    }));
  return [...piled, ...apart];
}

function describe({ game, value }: Dot, metric: Metric): string {
  const name = t({ es: `Partida ${game.seed}`, en: `Game ${game.seed}` });
  if (game.outcome !== "finished") return `${name}: ${t(OUTCOMES[game.outcome])}`;
  if (value === undefined) return `${name}: ${t({ es: "sin esta medida", en: "no such figure" })}`;
  if (metric.kind !== "share") return `${name}: ${formatValue(value, undefined, language.value)}`;
  return `${name}: ${t(value ? { es: "sí", en: "yes" } : { es: "no", en: "no" })}`;
}

function Mark({ dot: { game, value, x, y, radius: r } }: { dot: Dot }): JSX.Element {
  if (game.outcome === "finished") {
    return <circle class={value === undefined ? "lab-blank" : "lab-dot"} cx={x} cy={y} r={r} />;
  }
  const cross = `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
  return <path class="lab-cross" d={cross} />;
}

/** One run's games. The row is a single stop for Tab, and the arrow keys walk along it. */
export function Dots(props: DotsProps): JSX.Element {
  const { run, metric, scale, estimate } = props;
  const id = useId();
  const chosen = useSignal<number | undefined>(undefined);
  const dots = layOut(props);
  const active = dots.find(({ game }) => game.seed === chosen.value);
  const watched = watchedSeed(run);
  const line = (FLOOR + INTERVAL_ROOM / 2) * scale.zoom;
  const height = Math.max(
    (FLOOR + INTERVAL_ROOM) * scale.zoom,
    ...dots.map(({ y, radius }) => y + 2 * radius),
  );

  function nearest(event: MouseEvent): Dot | undefined {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const distance = ({ x, y }: Dot): number =>
      Math.hypot(box.left + x - event.clientX, box.top + y - event.clientY);
    return dots
      .filter((dot) => distance(dot) <= REACH)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  function onClick(event: MouseEvent): void {
    // A screen reader's click names its dot, but may have no position.
    const named = (event.target as Element).closest<SVGElement>("[data-seed]")?.dataset.seed;
    const dot = dots.find(({ game }) => String(game.seed) === named) ?? nearest(event);
    chosen.value = dot?.game.seed;
    if (dot) replayGame(run, dot.game);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const at = active ? dots.indexOf(active) : -1;
    const [next, previous] = [Math.min(at + 1, dots.length - 1), Math.max(at - 1, 0)];
    const moves = { ArrowRight: next, ArrowDown: next, ArrowLeft: previous, ArrowUp: previous };
    const index = { ...moves, Home: 0, End: -1 }[event.key];
    if (index !== undefined) chosen.value = dots.at(index)?.game.seed;
    else if (event.key === "Escape") chosen.value = undefined;
    else if (active && [" ", "Enter"].includes(event.key)) replayGame(run, active.game);
    else return;
    event.preventDefault();
  }

  const forget = (): void => void (chosen.value = undefined);
  return (
    <div class="lab-dots">
      <div
        role={dots.length > 0 ? "listbox" : undefined}
        tabIndex={dots.length > 0 ? 0 : undefined}
        aria-label={
          dots.length > 0
            ? t({
                es: `Partidas de ${run.label}. Intro muestra la partida.`,
                en: `Games of ${run.label}. Enter replays the game.`,
              })
            : undefined
        }
        aria-activedescendant={active && `${id}-${active.game.seed}`}
        class={active ? "pointing" : undefined}
        onFocus={() => (chosen.value ??= watched ?? dots[0]?.game.seed)}
        onBlur={forget}
        onPointerMove={(event) => (chosen.value = nearest(event)?.game.seed)}
        onPointerLeave={forget}
        {...{ onClick, onKeyDown }}
      >
        <svg width="100%" height={height} role="none">
          <path
            class="lab-grid"
            d={scale.ticks.map((at) => `M${scale.x(at)} 0v${height}`).join("")}
          />
          {estimate.low !== null && estimate.high !== null && (
            <path
              class="lab-interval"
              d={`M${scale.x(estimate.low)} ${line}H${scale.x(estimate.high)}`}
            />
          )}
          {estimate.games > 0 && (
            <path
              class="lab-mean"
              d={`M${scale.x(estimate.mean)} ${line - 5 * scale.zoom}v${10 * scale.zoom}`}
            />
          )}
          {dots.map((dot) => (
            <g
              key={dot.game.seed}
              id={`${id}-${dot.game.seed}`}
              role="option"
              aria-label={describe(dot, metric)}
              aria-selected={dot.game.seed === watched}
              data-seed={dot.game.seed}
              data-outcome={dot.game.outcome}
            >
              <Mark dot={dot} />
              {(dot === active || dot.game.seed === watched) && (
                <circle class="lab-ring" cx={dot.x} cy={dot.y} r={dot.radius + 2.5} />
              )}
            </g>
          ))}
        </svg>
      </div>
      {active && (
        <span
          class="lab-tip"
          aria-hidden="true"
          style={{
            left: `${active.x}px`,
            top: `${active.y}px`,
            translate: `${(-100 * active.x) / scale.width}% calc(-100% - 0.6rem)`,
          }}
        >
          {describe(active, metric)}
        </span>
      )}
    </div>
  );
}
