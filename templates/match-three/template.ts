import type { Template } from "../template.ts";

export default {
  order: 2,
  title: { es: "Combinación de fichas", en: "Match Three" },
  summary: {
    es: "Intercambia gemas, alinea tres iguales y encadena cascadas.",
    en: "Swap gems, line up three of a kind and set off cascades.",
  },
} satisfies Template;
