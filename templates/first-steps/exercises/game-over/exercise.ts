import type { Exercise } from "../../../template.ts";

export default {
  order: 10,
  kind: "stage",
  level: 2,
  minutes: 15,
  steps: [
    { region: "ending", find: "scene(" },
    { region: "back", find: "showLives()" },
    { region: "ending", find: "scene(" },
    { region: "setup", find: "background" },
  ],
} satisfies Exercise;
