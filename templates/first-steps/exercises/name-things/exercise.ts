import type { Exercise } from "../../../template.ts";

export default {
  order: 2,
  kind: "stage",
  level: 1,
  minutes: 12,
  steps: [
    { region: "title", find: "TITLE" },
    { region: "title", find: "TITLE" },
    { region: "author", find: "AUTHOR" },
    { region: "basket", find: "const basket" },
  ],
} satisfies Exercise;
