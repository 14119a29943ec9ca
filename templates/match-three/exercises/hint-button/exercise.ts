import type { Exercise } from "../../../template.ts";

export default {
  order: 2,
  kind: "feature",
  steps: [
    { region: "matches", find: "function hasMove" },
    { region: "scenes", find: 'scene("game"' },
    { region: "swap", find: "function trySwap" },
  ],
} satisfies Exercise;
