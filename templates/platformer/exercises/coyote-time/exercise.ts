import type { Exercise } from "../../../template.ts";

export default {
  order: 3,
  kind: "feature",
  level: 3,
  minutes: 25,
  steps: [
    { region: "jumping", find: "function tryToJump" },
    { region: "jumping", find: "function jump" },
  ],
  lab: { metric: "lives-lost" },
} satisfies Exercise;
