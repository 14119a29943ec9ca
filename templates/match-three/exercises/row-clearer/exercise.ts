import type { Exercise } from "../../../template.ts";

export default {
  order: 3,
  kind: "feature",
  level: 3,
  minutes: 45,
  steps: [
    { region: "cascades", find: "clearGems(matches" },
    { region: "draw", find: "drawGem(gem.kind" },
    { region: "cascades", find: "clearGems(matches" },
  ],
} satisfies Exercise;
