import type { Exercise } from "../../../template.ts";

export default {
  order: 1,
  kind: "experiment",
  steps: [
    { region: "shooting", find: "function chooseTarget" },
    { region: "shooting", find: "function chooseTarget" },
  ],
  lab: { metric: "lives-lost" },
} satisfies Exercise;
