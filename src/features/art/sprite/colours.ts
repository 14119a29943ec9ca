import type { Localized } from "../../../project/language.ts";
import { t } from "../../../ui/language.ts";

const NAMES: Record<string, Localized> = {
  k: { es: "negro", en: "black" },
  d: { es: "gris oscuro", en: "dark grey" },
  s: { es: "plateado", en: "silver" },
  w: { es: "blanco", en: "white" },
  m: { es: "marrón", en: "brown" },
  t: { es: "canela", en: "tan" },
  p: { es: "rosa", en: "pink" },
  r: { es: "rojo", en: "red" },
  o: { es: "naranja", en: "orange" },
  y: { es: "amarillo", en: "yellow" },
  l: { es: "lima", en: "lime" },
  g: { es: "verde", en: "green" },
  c: { es: "celeste", en: "cyan" },
  b: { es: "azul", en: "blue" },
  v: { es: "violeta", en: "violet" },
};

export function colourName(letter: string): string {
  return t(NAMES[letter] ?? { es: "transparente", en: "see-through" });
}
