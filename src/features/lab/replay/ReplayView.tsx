import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Localized } from "../../../project/language.ts";
import type { GameResult, LabRun } from "../../../project/progress.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { runner } from "../../game/open-game.ts";
import { OUTCOMES } from "../figures.ts";
import {
  attachReplay,
  REPLAY_SPEEDS,
  replayEnd,
  replayGame,
  replayPaused,
  replaySpeed,
} from "./replay.ts";
import "./replay.css";

function ending(result: GameResult, recorded: GameResult): Localized {
  const { score } = result.metrics;
  const { es, en } =
    result.outcome === "finished"
      ? { es: `Fin de la partida: ${score ?? "–"} puntos`, en: `Game over: ${score ?? "–"} points` }
      : OUTCOMES[result.outcome];
  if (result.outcome === recorded.outcome && score === recorded.metrics.score) {
    return { es: `${es}, igual que en el laboratorio.`, en: `${en}, just as in the lab.` };
  }
  return {
    es: `${es}. En el laboratorio acabó de otra forma: quizá cambiaron los recursos o el idioma, o tu código cambia el juego dentro de onDraw.`,
    en: `${en}. It ended differently in the lab: the assets or the language may have changed, or your code changes the game inside onDraw.`,
  };
}

export default function ReplayView(props: {
  replay: { run: LabRun; game: GameResult };
}): JSX.Element {
  const { run, game } = props.replay;
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => attachReplay(screen.current ?? document.body, run, game), [props.replay]);
  const end = replayEnd.value;
  const result = end && "result" in end ? end.result : undefined;
  return (
    <div class="replay" role="group" aria-label={t({ es: "Repetición", en: "Replay" })}>
      <div class="replay-screen" ref={screen} />
      <div role="status" class="replay-outcome">
        {end && (
          <p
            data-testid="replay-end"
            data-outcome={result?.outcome}
            data-score={result?.metrics.score}
          >
            {t("result" in end ? ending(end.result, game) : end.failure)}
          </p>
        )}
      </div>
      <div class="replay-bar">
        <p role="status">
          <strong>{t({ es: `Partida ${game.seed}`, en: `Game ${game.seed}` })}</strong> {run.label}
        </p>
        <Button
          label={
            end
              ? { es: "Verla otra vez", en: "Watch again" }
              : { es: "Pausar la repetición", en: "Pause the replay" }
          }
          icon={end ? "reset" : "pause"}
          look="quiet"
          showLabel="never"
          aria-pressed={end ? undefined : replayPaused.value}
          onClick={() => (end ? replayGame(run, game) : (replayPaused.value = !replayPaused.value))}
        />
        {REPLAY_SPEEDS.map((speed) => (
          <Button
            key={speed}
            label={{ es: `${speed}×`, en: `${speed}×` }}
            title={t({ es: "Velocidad", en: "Speed" })}
            look="quiet"
            aria-pressed={speed === replaySpeed.value}
            onClick={() => (replaySpeed.value = speed)}
          />
        ))}
        <Button
          label={{ es: "Volver a mi juego", en: "Back to my game" }}
          icon="close"
          showLabel="wide"
          onClick={runner.run}
        />
      </div>
    </div>
  );
}
