// What the importer tells of the files that it did not take or could not use.

import type { Localized } from "../../project/language.ts";
import { shortName } from "../../project/limits.ts";

const REASONS = {
  engine: {
    es: "Recreo trae su propio Kaplay 3001, así que no se copió",
    en: "Recreo brings its own Kaplay 3001, so this was left out",
  },
  tooling: {
    es: "No se copió lo que solo usan otras herramientas",
    en: "Left out, as only other tools use it",
  },
  kind: {
    es: "No se copió lo que no es código, imagen, sonido, fuente ni datos",
    en: "Left out, as it is not code, a picture, a sound, a font or data",
  },
  name: {
    es: "No se copió porque su nombre no vale o está repetido",
    en: "Left out, as its name is not allowed or is taken",
  },
  outside: {
    es: "No se copió porque no está en src/ ni en public/",
    en: "Left out, as it is in neither src/ nor public/",
  },
  kit: {
    es: "Recreo usa su propio kit, así que no se copiaron los cambios de",
    en: "Recreo uses its own kit, so it left out the changes to",
  },
  unreadable: {
    es: "No se tuvo en cuenta porque no es JSON válido",
    en: "Ignored, as it is not valid JSON",
  },
  empty: {
    es: "Este archivo está vacío; puede que no se guardara bien",
    en: "This file is empty; it may not have been saved properly",
  },
  big: {
    es: "No se copió porque una hoja de estilos puede ocupar 1 MB como máximo",
    en: "Left out, as a style sheet can be at most 1 MB",
  },
  styles: {
    es: "No se copió porque el juego no usa estos estilos",
    en: "Left out, as the game does not use these styles",
  },
  network: {
    es: "Aquí los juegos no pueden usar internet, así que la página no cargará",
    en: "Games cannot use the internet here, so the page will not load",
  },
  missing: {
    es: "La página pide archivos que no estaban",
    en: "The page asks for files that were not there",
  },
} satisfies Record<string, Localized>;

export type Reason = keyof typeof REASONS;
export type LeftOut = Map<Reason, Set<string>>;

const SHOWN = 6;

export function leaveOut(leftOut: LeftOut, reason: Reason, name: string): void {
  leftOut.set(reason, (leftOut.get(reason) ?? new Set<string>()).add(name));
}

export function notesOf(leftOut: LeftOut): Localized[] {
  return [...leftOut]
    .filter(([, names]) => names.size > 0)
    .map(([reason, names]) => {
      const list = [...names].slice(0, SHOWN).map(shortName).join(", ");
      const more = names.size - SHOWN;
      return {
        es: `${REASONS[reason].es}: ${list}${more > 0 ? ` y ${more} más` : ""}.`,
        en: `${REASONS[reason].en}: ${list}${more > 0 ? ` and ${more} more` : ""}.`,
      };
    });
}
