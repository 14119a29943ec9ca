import type { Exercise } from "../../../template.ts";

export default {
  order: 6,
  kind: "stage",
  level: 2,
  minutes: 10,
  steps: [
    { region: "score", find: "onCollide" },
    { region: "score", find: "score = 1" },
    { region: "score", find: "#endregion" },
  ],
} satisfies Exercise;
