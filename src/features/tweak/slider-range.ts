export interface SliderRange {
  min: number;
  max: number;
  step: number;
}

const MAX_DECIMALS = 12;
const REACH = 3; // a slider goes up to this many times the usual value

function decimalsOf(value: number): number {
  let decimals = 0;
  while (decimals < MAX_DECIMALS && Number(value.toFixed(decimals)) !== value) decimals += 1;
  return decimals;
}

/** A slider's scale around a constant's `usual` value, wide and fine enough for its `current` one. */
export function sliderRange(usual: number, current: number): SliderRange {
  const fractional = Math.max(decimalsOf(usual), decimalsOf(current));
  const decimals = fractional === 0 ? 0 : Math.max(fractional, 2);
  const tidy = (value: number): number => Number(value.toFixed(decimals));
  const reach = Math.max(tidy(Math.abs(usual) * REACH), decimals === 0 ? 10 : 0) || 1;
  const signed = usual <= 0 || current < 0;
  return {
    min: signed ? Math.min(-reach, current) : 0,
    max: Math.max(reach, current),
    step: tidy(10 ** -decimals),
  };
}
