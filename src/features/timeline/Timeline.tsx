import type { JSX } from "preact";
import {
  MAX_RECORDED_MINUTES,
  MAX_RECORDED_STEPS,
  STEPS_PER_SECOND,
} from "../../protocol/recording.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { player } from "../game/open-game.ts";
import { scrubbed } from "./scrubbing.ts";
import "./timeline.css";

const KEY_STEPS: Partial<Record<string, number>> = {
  ...{ ArrowLeft: -1, ArrowDown: -1, PageDown: -STEPS_PER_SECOND, Home: -Infinity },
  ...{ ArrowRight: 1, ArrowUp: 1, PageUp: STEPS_PER_SECOND, End: Infinity },
};

function clock(step: number): string {
  const seconds = Math.floor(step / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const moveBy = (steps: number): void => player.seek(player.timeline.peek().step + steps);

function onKeyDown(event: KeyboardEvent): void {
  const steps = KEY_STEPS[event.key];
  if (steps === undefined) return;
  event.preventDefault();
  moveBy(steps);
}

function letGo(): void {
  if (scrubbed.value !== undefined) player.seek(scrubbed.value);
  scrubbed.value = undefined;
}

export default function Timeline(): JSX.Element {
  const { step, length, changedFrom, progress } = player.timeline.value;
  const shown = scrubbed.value ?? step;
  const tooLong = length > MAX_RECORDED_STEPS;
  const disabled = length === 0 || tooLong;
  const changed =
    changedFrom !== undefined &&
    !tooLong &&
    t({
      es: `Con tu cambio, la partida es distinta desde ${clock(changedFrom)}`,
      en: `With your change, the play is different from ${clock(changedFrom)} on`,
    });
  const hint = tooLong
    ? t({
        es: `Solo se graban ${MAX_RECORDED_MINUTES} minutos. Pulsa Ejecutar para grabar otra partida.`,
        en: `Only ${MAX_RECORDED_MINUTES} minutes are recorded. Press Run to record another play.`,
      })
    : changed ||
      t({ es: "Arrastra para volver atrás en la partida", en: "Drag to go back in the play" });
  const covered = player.cover.value !== undefined;
  const still = covered || player.motion.value !== "playing";
  return (
    <div class={`timeline ${still ? "still" : ""}`} aria-busy={progress !== undefined}>
      <Button
        label={{ es: "Retroceder un paso", en: "Step back" }}
        icon="step-back"
        look="quiet"
        showLabel="never"
        disabled={disabled || step === 0}
        onClick={() => moveBy(-1)}
      />
      <div class="timeline-track" title={hint}>
        {changed && (
          <span
            class="timeline-changed"
            data-testid="timeline-changed"
            data-step={changedFrom}
            style={{ "--at": changedFrom / length }}
          />
        )}
        <input
          type="range"
          data-testid="timeline"
          aria-label={t({ es: "Momento de la partida", en: "Moment of the play" })}
          aria-valuetext={changed ? `${clock(shown)}. ${changed}` : clock(shown)}
          max={length}
          value={shown}
          disabled={disabled}
          onKeyDown={onKeyDown}
          onPointerDown={() => disabled || (player.motion.value = "paused")}
          onInput={(event) => (scrubbed.value = event.currentTarget.valueAsNumber)}
          onChange={letGo}
          onPointerUp={letGo}
          onBlur={letGo}
        />
      </div>
      <Button
        label={{ es: "Avanzar un paso", en: "Single step" }}
        icon="step"
        look="quiet"
        showLabel="never"
        disabled={covered}
        onClick={player.step}
      />
      <span class="timeline-clock">{clock(shown)}</span>
    </div>
  );
}
