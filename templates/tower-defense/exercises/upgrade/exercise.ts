import type { Exercise } from "../../../template.ts";

export default {
  order: 3,
  kind: "feature",
  level: 3,
  minutes: 30,
  steps: [
    { region: "placing-towers", find: "function clickField" },
    { region: "placing-towers", find: "function clickField" },
    { region: "placing-towers", find: "function drawTower" },
  ],
} satisfies Exercise;
