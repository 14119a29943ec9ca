import type { Exercise } from "../../../template.ts";

export default {
  order: 7,
  kind: "bug-hunt",
  level: 2,
  minutes: 25,
  steps: [{ region: "matches" }, { region: "cascades", find: "function clearGems" }],
} satisfies Exercise;
