import type { Exercise } from "../../../template.ts";

export default {
  order: 1,
  kind: "experiment",
  level: 2,
  minutes: 20,
  steps: [
    { region: "setup", find: "const GEMS" },
    { region: "setup", find: "const GEMS" },
  ],
  lab: { metric: "cascades-per-move" },
} satisfies Exercise;
