import type { Exercise } from "../../../template.ts";

export default {
  order: 2,
  kind: "feature",
  level: 2,
  minutes: 20,
  steps: [
    { region: "jumping", find: "function tryToJump" },
    { region: "scenes", find: "player.onButtonPress" },
  ],
} satisfies Exercise;
