import type { Exercise } from "../../../template.ts";

export default {
  order: 5,
  kind: "feature",
  steps: [
    { region: "matches", find: "function findMatches" },
    { region: "matches", find: "function findMatches" },
    { region: "matches", find: "function swapWorks" },
  ],
} satisfies Exercise;
