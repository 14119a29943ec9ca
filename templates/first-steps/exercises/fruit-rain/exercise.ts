import type { Exercise } from "../../../template.ts";

export default {
  order: 8,
  kind: "stage",
  level: 2,
  minutes: 10,
  steps: [
    { region: "rain", find: "loop(" },
    { region: "rain", find: "loop(" },
    { region: "back", find: "fruit.pos.y = 0" },
  ],
} satisfies Exercise;
