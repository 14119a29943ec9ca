import type { Exercise } from "../../../template.ts";

export default {
  order: 5,
  kind: "feature",
  level: 3,
  minutes: 60,
  steps: [
    { region: "matches", find: "function findMatches" },
    { region: "matches", find: "function findMatches" },
    { region: "matches", find: "function swapWorks" },
  ],
} satisfies Exercise;
