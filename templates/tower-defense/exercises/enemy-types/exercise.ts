import type { Exercise } from "../../../template.ts";

export default {
  order: 4,
  kind: "feature",
  steps: [
    { region: "enemies", find: "function spawnEnemy" },
    { region: "enemies", find: "function spawnEnemy" },
  ],
} satisfies Exercise;
