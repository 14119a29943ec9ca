import type { Exercise } from "../../../template.ts";

export default {
  order: 4,
  kind: "feature",
  level: 3,
  minutes: 20,
  steps: [
    { region: "enemies", find: "function spawnEnemy" },
    { region: "enemies", find: "function spawnEnemy" },
  ],
} satisfies Exercise;
