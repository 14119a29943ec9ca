import type { Template } from "../template.ts";

export default {
  order: 3,
  title: { es: "Combinación de fichas", en: "Match three" },
  summary: {
    es: "Intercambia gemas, alinea tres iguales y encadena cascadas.",
    en: "Swap gems, line up three of a kind and set off cascades.",
  },
  keysByTouch: ["space", "enter"],
  lab: {
    bot: {
      es: "En cada jugada, el bot elige al azar uno de los intercambios que forman una línea. No planea nada.",
      en: "On each move, the bot picks at random one of the swaps that make a line. It plans nothing.",
    },
    metrics: [
      { id: "cascades-per-move", label: { es: "Cascadas por jugada", en: "Cascades per move" } },
      { id: "score", label: { es: "Puntos", en: "Score" } },
      { id: "won", label: { es: "Partidas ganadas", en: "Games won" }, kind: "share" },
    ],
    maxSeconds: 600,
  },
} satisfies Template;
