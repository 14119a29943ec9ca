import type { Template } from "../template.ts";

export default {
  order: 4,
  title: { es: "Defensa de torres", en: "Tower defense" },
  summary: {
    es: "Construye torres junto al camino y detén ocho oleadas de enemigos.",
    en: "Build towers beside the path and stop eight waves of enemies.",
  },
  // Each kind of tower has a card to tap, the ones that a student adds too.
  keysByTouch: ["space", "enter", "1", "2", "3", "4"],
  lab: {
    bot: {
      es: "El bot compra las torres siempre en el mismo orden y las pone donde cubren más camino, sin mejorarlas. Como una persona, tarda en reaccionar, duda entre casillas parecidas y no siempre llama a la oleada enseguida.",
      en: "The bot always buys towers in the same order and puts them where they cover the most path, with no upgrades. Like a person, it takes time to react, wavers between similar tiles and does not always call a wave at once.",
    },
    metrics: [
      { id: "lives-lost", label: { es: "Vidas perdidas", en: "Lives lost" } },
      { id: "wave-reached", label: { es: "Oleada alcanzada", en: "Wave reached" } },
      { id: "won", label: { es: "Partidas ganadas", en: "Games won" }, kind: "share" },
      { id: "score", label: { es: "Puntos", en: "Score" } },
    ],
    maxSeconds: 900,
  },
} satisfies Template;
