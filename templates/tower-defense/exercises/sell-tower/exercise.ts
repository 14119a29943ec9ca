import type { Exercise } from "../../../template.ts";

export default {
  order: 5,
  kind: "feature",
  level: 3,
  minutes: 20,
  steps: [
    { region: "scenes", find: 'onButtonPress("start", callWave)' },
    { region: "placing-towers", find: "function buildTower" },
  ],
} satisfies Exercise;
