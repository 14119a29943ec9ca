import type { Exercise } from "../../../template.ts";

export default {
  order: 2,
  kind: "feature",
  level: 3,
  minutes: 45,
  steps: [
    { region: "matches", find: "function hasMove" },
    { region: "scenes", find: 'scene("game"' },
    { region: "swap", find: "function trySwap" },
  ],
} satisfies Exercise;
