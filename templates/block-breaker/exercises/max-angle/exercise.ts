import type { Exercise } from "../../../template.ts";

export default {
  order: 1,
  kind: "experiment",
  level: 1,
  minutes: 15,
  steps: [
    { region: "setup", find: "MAX_ANGLE" },
    { region: "setup", find: "MAX_ANGLE" },
  ],
  lab: { metric: "bricks-per-minute", sweep: { constant: "MAX_ANGLE", values: [20, 60, 80] } },
} satisfies Exercise;
