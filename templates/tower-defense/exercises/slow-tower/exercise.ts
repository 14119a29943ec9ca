import type { Exercise } from "../../../template.ts";

export default {
  order: 2,
  kind: "feature",
  level: 3,
  minutes: 30,
  steps: [
    { region: "tower-types", find: "const TOWERS" },
    { region: "shooting", find: "function hit" },
    { region: "enemies", find: "function walk" },
  ],
} satisfies Exercise;
