import type { Rgb } from "./colours.ts";

/** Hue in degrees; the others from 0 to 1. */
export interface Hsv {
  hue: number;
  saturation: number;
  value: number;
}

export function toRgb({ hue, saturation, value }: Hsv): Rgb {
  const channel = (shift: number): number => {
    const sector = (shift + hue / 60) % 6;
    const drop = Math.max(0, Math.min(sector, 4 - sector, 1));
    return Math.round(255 * value * (1 - saturation * drop));
  };
  return [channel(5), channel(3), channel(1)];
}

/** A grey has no hue of its own, and gets `hueOfGrey`. */
export function toHsv([red, green, blue]: Rgb, hueOfGrey = 0): Hsv {
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  if (range === 0) return { hue: hueOfGrey, saturation: 0, value: most / 255 };
  let sector = 4 + (red - green) / range;
  if (most === red) sector = 6 + (green - blue) / range;
  else if (most === green) sector = 2 + (blue - red) / range;
  return { hue: (sector % 6) * 60, saturation: range / most, value: most / 255 };
}
