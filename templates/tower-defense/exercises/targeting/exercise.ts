import type { Exercise } from "../../../template.ts";

export default {
  order: 1,
  kind: "experiment",
  level: 2,
  minutes: 20,
  steps: [
    { region: "shooting", find: "function chooseTarget" },
    { region: "shooting", find: "function chooseTarget" },
  ],
  lab: { metric: "lives-lost" },
} satisfies Exercise;
