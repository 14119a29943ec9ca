import type { Template } from "../template.ts";

export default {
  order: 0,
  title: { es: "Primeros pasos", en: "First steps" },
  summary: {
    es: "De los bloques de Scratch al código: crea, línea a línea, una cesta que atrapa fruta.",
    en: "From Scratch's blocks to code: build a basket that catches fruit, line by line.",
  },
} satisfies Template;
