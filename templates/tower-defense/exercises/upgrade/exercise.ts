import type { Exercise } from "../../../template.ts";

export default {
  order: 3,
  kind: "feature",
  steps: [
    { region: "placing-towers", find: "function clickField" },
    { region: "placing-towers", find: "function clickField" },
    { region: "placing-towers", find: "function drawTower" },
  ],
} satisfies Exercise;
