import type { Exercise } from "../../../template.ts";

export default {
  order: 1,
  kind: "experiment",
  level: 1,
  minutes: 20,
  steps: [
    { region: "setup", find: "const JUMP_FORCE" },
    { region: "setup", find: "const GRAVITY" },
    { region: "setup", find: "const GRAVITY" },
  ],
  lab: { metric: "lives-lost" },
} satisfies Exercise;
