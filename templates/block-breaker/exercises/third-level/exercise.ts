import type { Exercise } from "../../../template.ts";

export default {
  order: 2,
  kind: "feature",
  level: 2,
  minutes: 30,
  steps: [
    { region: "levels", find: "LEVELS" },
    { region: "levels", find: "function buildLevel" },
    { region: "each-frame", find: "function levelCleared" },
  ],
} satisfies Exercise;
