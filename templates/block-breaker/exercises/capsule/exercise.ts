import type { Exercise } from "../../../template.ts";

export default {
  order: 3,
  kind: "feature",
  level: 3,
  minutes: 40,
  steps: [
    { region: "bricks", find: "destroy(brick)" },
    { region: "each-frame", find: "function playFrame" },
    { region: "paddle", find: "function movePaddle" },
  ],
} satisfies Exercise;
