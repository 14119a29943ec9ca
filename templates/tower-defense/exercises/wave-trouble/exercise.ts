import type { Exercise } from "../../../template.ts";

export default {
  order: 6,
  kind: "bug-hunt",
  level: 2,
  minutes: 25,
  steps: [{ region: "waves" }, { region: "enemies" }],
} satisfies Exercise;
