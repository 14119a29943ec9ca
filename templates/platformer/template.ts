import type { Template } from "../template.ts";

export default {
  order: 2,
  title: { es: "Plataformas", en: "Platformer" },
  summary: {
    es: "Corre, salta y llega a la bandera: pinta tu nivel y decide cómo se siente un salto.",
    en: "Run, jump and reach the flag: paint your level and decide how a jump feels.",
  },
  lab: {
    bot: {
      es: "El bot da un salto de prueba, busca un camino hasta la bandera y va por casi todas las monedas. Como una persona, a veces salta un poco antes o un poco después de lo que quería. Si no encuentra cómo seguir, se rinde.",
      en: "The bot makes a trial jump, finds a way to the flag and goes for most of the coins. Like a person, it sometimes jumps a little earlier or later than it meant to. If it finds no way on, it gives up.",
    },
    metrics: [
      { id: "lives-lost", label: { es: "Vidas perdidas", en: "Lives lost" } },
      { id: "time-to-finish", label: { es: "Segundos hasta ganar", en: "Seconds to win" } },
      { id: "won", label: { es: "Partidas ganadas", en: "Games won" }, kind: "share" },
      { id: "score", label: { es: "Monedas", en: "Coins" } },
    ],
    maxSeconds: 600,
  },
} satisfies Template;
