import type { Template } from "../template.ts";

export default {
  order: 1,
  title: { es: "Rompebloques", en: "Block breaker" },
  summary: {
    es: "Una paleta, una pelota y un muro: descubre cómo se apunta con un rebote.",
    en: "A paddle, a ball and a wall: find out how a bounce lets you aim.",
  },
} satisfies Template;
