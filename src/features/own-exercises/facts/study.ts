// Plays the teacher's game on the start code and on the solution, and finds what differs.

import type { Moment, Play } from "../../../project/facts/check.ts";
import { momentsOfGame, momentsOfInputs } from "../../../project/facts/moments.ts";
import { formatNumber } from "../../../project/numbers.ts";
import { Refusal } from "../../../project/refusal.ts";
import type { Observed } from "../../../protocol/own-check.ts";
import { STEPS_PER_SECOND } from "../../../protocol/recording.ts";
import { delayed, leanerPlays } from "./play.ts";
import { offersOf, type Offer } from "./ranking.ts";

/** Undefined if the game hangs. */
export type Observe = (code: "start" | "solution", play: Play) => Promise<Observed | undefined>;

export interface Study {
  /** The play to keep: as short as it can be, and with the teacher's luck. */
  play: Play;
  offers: Offer[];
}

/** Two handlers in another order act a step or two apart. */
const DELAY = 2;
/** More draws than this that only the solution makes are its decoration, and stay out of the link. */
const FEW_DRAWS = 40;

const NOTHING_SEEN: Observed = { steps: 0, series: {}, luck: {}, crashed: true };

function solutionStopped(seen: Observed | undefined): Refusal {
  const seconds = (seen?.steps ?? 0) / STEPS_PER_SECOND;
  const [es, en] = [formatNumber(seconds, "es", 1), formatNumber(seconds, "en", 1)];
  return new Refusal(
    seen === undefined
      ? {
          es: "Tu solución se cuelga al repetir la partida. Arréglala y vuelve a jugar.",
          en: "Your solution hangs when the play is repeated. Fix it and play again.",
        }
      : {
          es: `Tu solución se detiene por un error a los ${es} s de la partida. Arréglala y vuelve a jugar.`,
          en: `Your solution stops with an error ${en} s into the play. Fix it and play again.`,
        },
  );
}

/** With no offers, nothing differs. Refuses a solution that does not get through the play. */
export async function study(recorded: Play, observe: Observe, task: string): Promise<Study> {
  const solution = await observe("solution", recorded);
  if (solution === undefined || solution.crashed) throw solutionStopped(solution);

  let lean = recorded;
  for (const leaner of leanerPlays(recorded)) {
    const seen = await observe("solution", leaner);
    if (JSON.stringify(seen) !== JSON.stringify(solution)) continue;
    lean = leaner;
    break;
  }

  const lucky = { ...lean, luck: solution.luck };
  const start = (await observe("start", lucky)) ?? NOTHING_SEEN;
  const draws = Object.entries(solution.luck);
  const shared = Object.fromEntries(draws.filter(([call]) => call in start.luck));
  const added = draws.flatMap(([call, all]) => (call in shared ? [] : all));
  const play = added.length > FEW_DRAWS ? { ...lean, luck: shared } : lucky;

  // A student's own random numbers will not be the teacher's.
  const otherLuck = { ...lean, seed: lean.seed + 1, luck: shared };
  const trials = await Promise.all(
    [otherLuck, delayed(play, DELAY)].map(
      async (it) => (await observe("solution", it)) ?? NOTHING_SEEN,
    ),
  );
  const moments = [...momentsOfInputs(play.inputs), ...momentsOfGame(solution)];
  // A touch that changes the scene is gone before it can be seen, but the start code shows it.
  const endsScene = ({ step }: Moment): boolean =>
    moments.some((it) => it.kind === "scene" && it.step >= step && it.step - step <= DELAY);
  moments.push(...momentsOfGame(start).filter((it) => it.kind === "touch" && endsScene(it)));
  moments.sort((one, other) => one.step - other.step);
  return { play, offers: offersOf({ start, solution, moments }, trials, task) };
}
