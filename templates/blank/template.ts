import type { Template } from "../template.ts";

export default {
  order: 100,
  title: { es: "Juego en blanco", en: "Blank game" },
  summary: {
    es: "Un lienzo vacío y todo Kaplay para crear tu propio juego.",
    en: "An empty canvas and all of Kaplay, to make a game of your own.",
  },
} satisfies Template;
