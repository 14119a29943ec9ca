// Kaplay says nothing of a font that does not exist, nor of a sound played while it is loading.

import type { KAPLAYCtx } from "kaplay";
import { fontNames, hasLoaded, soundNames } from "../kaplay-insides.ts";

const SAMPLE = "mmWWii10";
/** A list of fonts that ends in one of these always finds one. */
const GENERIC =
  /(^|,)\s*((ui-)?(serif|sans-serif|monospace|rounded)|cursive|fantasy|system-ui|emoji)$/i;

/** A font that is absent leaves a text as wide as whichever font stands in for it. */
function browserHas(font: string): boolean {
  const pen = document.createElement("canvas").getContext("2d");
  const widthIn = (fonts: string): number | undefined =>
    pen ? Object.assign(pen, { font: `64px ${fonts}` }).measureText(SAMPLE).width : undefined;
  return ["monospace", "serif"].some((spare) => widthIn(`${font}, ${spare}`) !== widthIn(spare));
}

/** The page's own style sheets may declare fonts, which load at their first use. */
function pageDeclares(font: string): boolean {
  const bare = (name: string): string => name.replace(/["']/g, "").toLowerCase();
  return [...document.fonts].some(({ family }) => bare(family) === bare(font));
}

/** The errors are in Kaplay's own words. Returns the `play` that is to replace Kaplay's. */
export function tellOfMissingNames(k: KAPLAYCtx, warn: (error: Error) => void): KAPLAYCtx["play"] {
  const { onLoad, play } = k;
  const asked = new Set<string>();

  // Kaplay asks this of any font that it has not loaded, and browsers answer yes to every name.
  const check = document.fonts.check.bind(document.fonts);
  document.fonts.check = (style, text) => {
    const font = style.replace(/^\d+px /, "");
    // A name that CSS refuses gets Kaplay's own error.
    if (!asked.has(font) && !CSS.supports("font-family", font)) return false;
    if (!asked.has(font) && !GENERIC.test(font)) {
      // Made now, while the student's line is on the stack.
      const error = new Error(`Font not found: ${font}`);
      onLoad(
        () => fontNames(k).includes(font) || pageDeclares(font) || browserHas(font) || warn(error),
      );
    }
    asked.add(font);
    return check(style, text);
  };

  return (sound, options) => {
    if (typeof sound === "string" && !hasLoaded(k) && !soundNames(k).includes(sound)) {
      const error = new Error(`Sound not found: ${sound}`);
      onLoad(() => warn(error));
    }
    return play(sound, options);
  };
}
