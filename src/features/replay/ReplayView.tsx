import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import {
  attachReplay,
  backToGame,
  REPLAY_SPEEDS,
  replayEnd,
  replayPaused,
  replaySpeed,
  watch,
} from "./replay.ts";
import type { Showing } from "./replayed.ts";
import "./replay.css";

export default function ReplayView({ showing }: { showing: Showing }): JSX.Element {
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => attachReplay(screen.current ?? document.body, showing), [showing]);
  const end = replayEnd.value;
  return (
    <div class="replay" role="group" aria-label={t({ es: "Repetición", en: "Replay" })}>
      <div class="replay-screen" ref={screen} />
      <div role="status" class="replay-outcome">
        {end && (
          <p data-testid="replay-end" {...end.data}>
            {t(end.text)}
          </p>
        )}
      </div>
      <div class="replay-bar">
        <p role="status">
          <strong>{t(showing.title)}</strong> {showing.label}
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
          onClick={() => (end ? watch(showing) : (replayPaused.value = !replayPaused.value))}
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
          onClick={backToGame}
        />
      </div>
    </div>
  );
}
