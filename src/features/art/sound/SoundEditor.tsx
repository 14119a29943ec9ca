import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { muted } from "../../../app/settings.ts";
import { WAVES, type Beep } from "../../../catalog/art.ts";
import type { Localized } from "../../../project/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { PRESETS, surprise } from "./presets.ts";
import { createSpeaker } from "./speaker.ts";
import "./sound.css";

/** A drag plays the sound at this pace, not at every pixel. */
const REPLAY_MS = 120;

const WAVE_NAMES: Record<Beep["wave"], Localized> = {
  square: { es: "Retro", en: "Retro" },
  saw: { es: "Áspero", en: "Buzzy" },
  triangle: { es: "Suave", en: "Soft" },
  sine: { es: "Puro", en: "Pure" },
  noise: { es: "Ruido", en: "Noise" },
};

interface Range {
  key: Exclude<keyof Beep, "wave">;
  label: Localized;
  min: number;
  max: number;
  step: number;
}

const RANGES: Range[] = [
  { key: "pitch", label: { es: "Tono", en: "Pitch" }, min: 50, max: 2000, step: 10 },
  { key: "slide", label: { es: "Bajar o subir", en: "Slide" }, min: -36, max: 36, step: 1 },
  { key: "jump", label: { es: "Segunda nota", en: "Second note" }, min: -12, max: 12, step: 1 },
  { key: "wobble", label: { es: "Temblor", en: "Wobble" }, min: 0, max: 12, step: 1 },
  { key: "length", label: { es: "Duración", en: "Length" }, min: 0.05, max: 2, step: 0.05 },
  { key: "volume", label: { es: "Volumen", en: "Volume" }, min: 0, max: 1, step: 0.05 },
];

interface SoundEditorProps {
  beep: Beep;
  nameField: JSX.Element;
  /** Calls in a row with the same `gesture` are one undo step. */
  change(settings: Partial<Beep>, gesture?: object): void;
}

function Slider(props: { range: Range } & Omit<SoundEditorProps, "nameField">): JSX.Element {
  const { key, label, min, max, step } = props.range;
  const drag = useRef({});
  return (
    <label class="sound-slider">
      <span>{t(label)}</span>
      <input
        type="range"
        {...{ min, max, step }}
        value={props.beep[key]}
        aria-label={t(label)}
        onInput={({ currentTarget }) =>
          props.change({ [key]: currentTarget.valueAsNumber }, drag.current)
        }
        onChange={() => (drag.current = {})}
      />
      <code translate={false}>{`${key}: ${props.beep[key]}`}</code>
    </label>
  );
}

/** Plays the sound whenever it changes, by undo too. Returns the way to play it again. */
function usePlaying(beep: Beep): () => void {
  const [speaker] = useState(createSpeaker);
  const newest = useRef(beep);
  const timer = useRef<number | undefined>(undefined);
  newest.current = beep;

  function play(): void {
    timer.current ??= window.setTimeout(() => {
      timer.current = undefined;
      // A computer with no sound card can still edit the numbers.
      speaker.play(newest.current).catch(() => undefined);
    }, REPLAY_MS);
  }

  useLayoutEffect(play, [JSON.stringify(beep)]);
  useEffect(
    () => () => {
      clearTimeout(timer.current);
      speaker.close();
    },
    [],
  );
  return play;
}

export function SoundEditor({ beep, nameField, change }: SoundEditorProps): JSX.Element {
  const play = usePlaying(beep);

  function choose(settings: Partial<Beep>): void {
    change(settings);
    play();
  }

  return (
    <>
      <div class="row sound-presets" role="group" aria-label={t({ es: "Ideas", en: "Presets" })}>
        {PRESETS.map((preset) => (
          <Button
            key={preset.label.en}
            label={preset.label}
            onClick={() => choose({ ...preset.beep, volume: beep.volume })}
          />
        ))}
        <Button
          label={{ es: "Sorpréndeme", en: "Surprise me" }}
          icon="bulb"
          onClick={() => choose(surprise())}
        />
      </div>
      <div class="sound-sliders">
        <label class="sound-slider">
          <span>{t({ es: "Timbre", en: "Voice" })}</span>
          <select
            value={beep.wave}
            aria-label={t({ es: "Timbre", en: "Voice" })}
            onChange={({ currentTarget }) => change({ wave: WAVES[currentTarget.selectedIndex] })}
          >
            {WAVES.map((wave) => (
              <option key={wave} value={wave}>
                {t(WAVE_NAMES[wave])}
              </option>
            ))}
          </select>
          <code translate={false}>{`wave: "${beep.wave}"`}</code>
        </label>
        {RANGES.map((range) => (
          <Slider key={range.key} {...{ range, beep, change }} />
        ))}
      </div>
      <div class="row art-fields">
        {nameField}
        <Button
          class="sound-listen"
          label={
            muted.value
              ? { es: "Activar el sonido", en: "Turn the sound on" }
              : { es: "Escuchar", en: "Listen" }
          }
          icon={muted.value ? "muted" : "play"}
          onClick={() => {
            muted.value = false;
            play();
          }}
        />
      </div>
    </>
  );
}
