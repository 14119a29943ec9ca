import type { Exercise } from "../../../template.ts";

export default {
  order: 6,
  kind: "feature",
  level: 3,
  minutes: 30,
  steps: [
    { region: "cascades", find: "board = newBoard()" },
    { region: "cascades", find: "!hasMove(board)" },
  ],
} satisfies Exercise;
