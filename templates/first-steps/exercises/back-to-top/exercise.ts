import type { Exercise } from "../../../template.ts";

export default {
  order: 5,
  kind: "stage",
  level: 2,
  minutes: 12,
  steps: [
    { region: "back", find: "if (" },
    { region: "back", find: "if (" },
    { region: "centre", find: "if (" },
    { region: "cloud", find: 'onUpdate("cloud"' },
  ],
} satisfies Exercise;
