import type { Exercise } from "../../../template.ts";

export default {
  order: 3,
  kind: "stage",
  level: 1,
  minutes: 10,
  steps: [
    { region: "keys", find: "onKeyDown" },
    { region: "keys", find: "const SPEED" },
    { region: "keys", find: "onKeyDown" },
  ],
} satisfies Exercise;
