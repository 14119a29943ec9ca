// One of everything that version 2 added. tests/fixtures holds them: never edit them.

import { readFileSync } from "node:fs";
import type { Assignment } from "../../../src/formats/assignment.ts";
import type { Shared } from "../../../src/formats/shared.ts";
import { starterProject } from "../../../src/project/project.ts";
import { noise } from "./shared.ts";

function edited(template: string, hash: string, asset: string) {
  const starter = readFileSync(`templates/released/${template}.${hash}.txt`, "utf8");
  return { ...starterProject(template, `${starter}// ¿Ñu? 🎮\n`), assets: { [asset]: noise(9) } };
}

const bricks = edited("block-breaker", "7fac954f", "a.png");
const gems = edited("match-three", "759a71f3", "ñ.wav");
const own = { id: "own-0123456789abcdef", title: "<i>Monedas</i>", stamp: "1f" };
const passed = ({ entry, files }: typeof bricks) => ({ passed: { entry, files } });

const outline = {
  id: "a1",
  title: "Semana 3: <b>rebotes</b>",
  items: [
    { kind: "exercise", template: "block-breaker", exercise: "max-angle", steps: [0, 1] },
    { kind: "exercise", template: "match-three", exercise: "gem-kinds", steps: [0] },
    { kind: "own", id: own.id, title: own.title, template: "blank" },
    { kind: "project" },
  ],
} satisfies Partial<Assignment>;

export const TERM: Record<string, Shared> = {
  assignment: {
    kind: "assignment",
    assignment: { ...outline, note: "Para el lunes.\n=1+1", solutions: false },
  },
  "hand-in": {
    kind: "hand-in",
    handIn: {
      student: "Begoña",
      project: bricks,
      progress: { "max-angle": { steps: [passed(bricks), { answer: "Sí" }] } },
      at: 1_800_000_000_000,
      assignment: outline,
      more: [
        { project: gems, progress: { "gem-kinds": { steps: [passed(gems)] } } },
        { project: starterProject("blank", "kaplay();\n"), progress: {}, own },
      ],
    },
  },
  feedback: {
    kind: "feedback",
    feedback: {
      id: "0123456789abcdef",
      student: "Begoña",
      assignment: { id: outline.id, title: outline.title },
      at: 1_800_000_000_000,
      mark: "8,5",
      comment: "¡Bien!\n<script>",
      results: [
        { exercise: "max-angle", step: 0, kind: "pass" },
        { exercise: "max-angle", step: 1, kind: "fail", message: { es: "No.", en: "No!" } },
      ],
      parts: [{ template: "block-breaker", name: "" }],
      works: [{ project: bricks, progress: {} }],
    },
  },
};
