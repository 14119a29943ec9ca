// The kit's own palette and synthesiser, so that the editors show and play what a game will.

export { beepFile, PIXEL_COLORS, PLAIN_BEEP, type Beep } from "../../templates/common.ts";

export const WAVES = ["square", "saw", "triangle", "sine", "noise"] as const;

/** A pixel with no colour. */
export const CLEAR = ".";
