import type { Exercise } from "../../../template.ts";

export default {
  order: 4,
  kind: "feature",
  level: 3,
  minutes: 40,
  steps: [
    { region: "level", find: "function buildLevel" },
    { region: "level", find: "function isGround" },
    { region: "scenes", find: "player.onButtonPress" },
  ],
} satisfies Exercise;
