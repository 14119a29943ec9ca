import type { Exercise } from "../../../template.ts";

export default {
  order: 4,
  kind: "stage",
  level: 1,
  minutes: 12,
  steps: [
    { region: "fruit", find: "onUpdate" },
    { region: "fruit", find: "fruit.pos" },
    { region: "fruit", find: "#endregion" },
  ],
} satisfies Exercise;
