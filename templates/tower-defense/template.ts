import type { Template } from "../template.ts";

export default {
  order: 3,
  title: { es: "Defensa de torres", en: "Tower defense" },
  summary: {
    es: "Construye torres junto al camino y detén ocho oleadas de enemigos.",
    en: "Build towers beside the path and stop eight waves of enemies.",
  },
} satisfies Template;
