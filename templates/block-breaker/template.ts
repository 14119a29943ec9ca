import type { Template } from "../template.ts";

export default {
  order: 1,
  title: { es: "Rompebloques", en: "Block breaker" },
  summary: {
    es: "Una paleta, una pelota y un muro: descubre cómo se apunta con un rebote.",
    en: "A paddle, a ball and a wall: find out how a bounce lets you aim.",
  },
  lab: {
    bot: {
      es: "El bot juega como una persona: tarda en reaccionar, calcula peor los tiros muy cruzados y trata de apuntar a los ladrillos.",
      en: "The bot plays like a person: it takes time to react, misjudges very slanted shots and tries to aim at the bricks.",
    },
    metrics: [
      { id: "bricks-per-minute", label: { es: "Ladrillos por minuto", en: "Bricks a minute" } },
      { id: "lives-lost", label: { es: "Vidas perdidas", en: "Lives lost" } },
      { id: "time-to-clear", label: { es: "Segundos hasta ganar", en: "Seconds to win" } },
      {
        id: "angle-spread",
        label: { es: "Variedad de ángulos (°)", en: "Spread of bounce angles (°)" },
      },
      { id: "won", label: { es: "Partidas ganadas", en: "Games won" }, kind: "share" },
      { id: "score", label: { es: "Puntos", en: "Score" } },
    ],
    maxSeconds: 900,
  },
} satisfies Template;
