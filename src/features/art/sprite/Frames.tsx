import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Cells } from "../../../editor/direct/maps.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { Pixels } from "./Pixels.tsx";

/** As the kit plays them. */
const FRAME_MS = 1000 / 6;
const MOST_FRAMES = 16;

function Preview({ frames }: { frames: Cells[] }): JSX.Element {
  const playing = useSignal(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => playing.value && ticks.value++, FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <button
      type="button"
      class="sprite-preview"
      aria-pressed={playing.value}
      onClick={() => (playing.value = !playing.value)}
    >
      <Pixels cells={frames[ticks.value % frames.length] ?? []} />
      {t({ es: "Vista previa", en: "Preview" })}
    </button>
  );
}

interface FramesProps {
  frames: Cells[];
  current: number;
  choose(index: number): void;
  add(): void;
  remove(): void;
}

export function Frames({ frames, current, choose, add, remove }: FramesProps): JSX.Element {
  const [alone, full] = [frames.length === 1, frames.length >= MOST_FRAMES];
  return (
    <div class="row sprite-frames">
      <div class="row" role="radiogroup" aria-label={t({ es: "Fotogramas", en: "Frames" })}>
        {frames.map((cells, index) => (
          <label key={index} class="art-choice">
            <input
              type="radio"
              name="frame"
              checked={index === current}
              aria-label={t({ es: `Fotograma ${index + 1}`, en: `Frame ${index + 1}` })}
              onChange={() => choose(index)}
            />
            <span>
              <Pixels cells={cells} />
            </span>
          </label>
        ))}
      </div>
      <Button
        label={{ es: "Añadir fotograma", en: "Add a frame" }}
        icon="plus"
        showLabel={alone ? "always" : "never"}
        aria-disabled={full}
        onClick={() => full || add()}
      />
      <Button
        label={{ es: "Borrar este fotograma", en: "Delete this frame" }}
        icon="trash"
        showLabel="never"
        aria-disabled={alone}
        onClick={() => alone || remove()}
      />
      <span class="spacer" />
      {!alone && <Preview frames={frames} />}
    </div>
  );
}
