import type { Exercise } from "../../../template.ts";

export default {
  order: 2,
  kind: "feature",
  steps: [
    { region: "tower-types", find: "const TOWERS" },
    { region: "shooting", find: "function hit" },
    { region: "enemies", find: "function walk" },
  ],
} satisfies Exercise;
