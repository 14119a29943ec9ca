import type { Exercise } from "../../../template.ts";

export default {
  order: 4,
  kind: "feature",
  level: 3,
  minutes: 40,
  steps: [
    { region: "cascades", find: "function clearGems" },
    { region: "scenes", find: "function hasWon" },
    { region: "setup", find: "const MOVES" },
  ],
} satisfies Exercise;
