import type { Exercise } from "../../../template.ts";

export default {
  order: 9,
  kind: "stage",
  level: 2,
  minutes: 12,
  steps: [
    { region: "lives", find: "for (" },
    { region: "back", find: "destroy(fruit)" },
    { region: "rain", find: "loop(" },
  ],
} satisfies Exercise;
