import { project } from "../../app/open-project.ts";
import type { Localized } from "../../project/language.ts";
import { formatNumber } from "../../project/numbers.ts";
import type { GameResult, LabRun } from "../../project/progress.ts";
import { programOf } from "../../protocol/build.ts";
import { startReplay } from "../../sandbox/simulator/replay.ts";
import { language } from "../../ui/language.ts";
import { template } from "../course/progress.ts";
import { watch } from "../replay/replay.ts";
import { replayed } from "../replay/replayed.ts";
import { OUTCOMES } from "./analysis/figures.ts";
import { buildVersion } from "./playing.ts";
import { lab } from "./runs.ts";

function ending(result: GameResult, recorded: GameResult): Localized {
  const { score } = result.metrics;
  const points = score === undefined ? "–" : formatNumber(score, language.peek());
  const { es, en } =
    result.outcome === "finished"
      ? { es: `Fin de la partida: ${points} puntos`, en: `Game over: ${points} points` }
      : OUTCOMES[result.outcome];
  if (result.outcome === recorded.outcome && score === recorded.metrics.score) {
    return { es: `${es}, igual que en el laboratorio.`, en: `${en}, just as in the lab.` };
  }
  return {
    es: `${es}. En el laboratorio acabó de otra forma: quizá cambiaron los recursos o el idioma.`,
    en: `${en}. It ended differently in the lab: the assets or the language may have changed.`,
  };
}

const idOf = (run: LabRun, game: GameResult): string => `${run.id} ${game.seed}`;

export function watchedSeed(run: LabRun): number | undefined {
  return run.games.find((game) => idOf(run, game) === replayed.value?.id)?.seed;
}

/** Shows one lab game again. */
export function replayGame(run: LabRun, game: GameResult): void {
  watch({
    id: idOf(run, game),
    title: { es: `Partida ${game.seed}`, en: `Game ${game.seed}` },
    label: run.label,
    async prepare() {
      const { build } = await buildVersion(run.code);
      const program = programOf(build, project.peek()?.assets ?? {}, language.peek());
      const maxSeconds = lab.peek()?.maxSeconds ?? 0;
      const request = { template: template.peek() ?? "", seed: game.seed, maxSeconds };
      return (host) => {
        const replay = startReplay(host, program, request);
        const result = replay.result.then((again) => ({
          text: ending(again, game),
          data: { "data-outcome": again.outcome, "data-score": again.metrics.score },
        }));
        return { ...replay, result };
      };
    },
  });
}
