import type { Exercise } from "../../../template.ts";

export default {
  order: 7,
  kind: "stage",
  level: 2,
  minutes: 10,
  steps: [
    { region: "stars", find: "function" },
    { region: "fruits", find: "function" },
    { region: "fruits", find: 'addFruit("' },
  ],
} satisfies Exercise;
