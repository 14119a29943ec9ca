import { PLAIN_BEEP, WAVES, type Beep } from "../../../catalog/art.ts";
import type { Localized } from "../../../project/language.ts";

export const COIN: Beep = { ...PLAIN_BEEP, pitch: 990, jump: 5 };

export const PRESETS: { label: Localized; beep: Beep }[] = [
  { label: { es: "Moneda", en: "Coin" }, beep: COIN },
  {
    label: { es: "Salto", en: "Jump" },
    beep: { ...PLAIN_BEEP, pitch: 220, slide: 19, length: 0.2 },
  },
  {
    label: { es: "Golpe", en: "Hit" },
    beep: { ...PLAIN_BEEP, wave: "saw", pitch: 330, slide: -30, length: 0.15 },
  },
  {
    label: { es: "Explosión", en: "Explosion" },
    beep: { ...PLAIN_BEEP, wave: "noise", pitch: 260, slide: -28, length: 0.8 },
  },
  {
    label: { es: "Mejora", en: "Power-up" },
    beep: { ...PLAIN_BEEP, wave: "triangle", pitch: 330, slide: 24, wobble: 3, length: 0.6 },
  },
];

/** A sound by chance, within what is pleasant to hear. The volume is the student's to set. */
export function surprise(random: () => number = Math.random): Omit<Beep, "volume"> {
  const between = (low: number, high: number): number => Math.round(low + random() * (high - low));
  const sometimes = (value: number): number => (random() < 0.5 ? value : 0);
  return {
    wave: WAVES[Math.floor(random() * WAVES.length)] ?? "square",
    pitch: between(15, 110) * 10,
    slide: between(-24, 24),
    jump: sometimes(between(-12, 12)),
    wobble: sometimes(between(1, 6)),
    length: between(2, 14) / 20,
  };
}
