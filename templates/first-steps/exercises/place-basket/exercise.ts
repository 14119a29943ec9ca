import type { Exercise } from "../../../template.ts";

export default {
  order: 1,
  kind: "stage",
  level: 1,
  minutes: 8,
  steps: [
    { region: "basket", find: "pos(" },
    { region: "basket", find: "pos(" },
    { region: "basket", find: "color(" },
  ],
} satisfies Exercise;
