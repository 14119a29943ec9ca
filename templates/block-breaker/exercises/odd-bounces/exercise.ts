import type { Exercise } from "../../../template.ts";

export default {
  order: 4,
  kind: "bug-hunt",
  level: 2,
  minutes: 25,
  steps: [{ region: "bricks" }, { region: "each-frame" }],
} satisfies Exercise;
