import { createHash } from "node:crypto";
import type { Shared } from "../../../src/formats/shared.ts";
import type { Project } from "../../../src/project/project.ts";

export function game(project: Project): Shared {
  return { kind: "game", project, playOnly: false };
}

/** Bytes that do not compress, the same on every run. */
export function noise(length: number) {
  return new Uint8Array(createHash("shake256", { outputLength: length }).update("").digest());
}

/** A hand-in with one of everything. The fixtures in tests/fixtures/files hold it: never edit it. */
export const HAND_IN: Shared = {
  kind: "hand-in",
  handIn: {
    student: "<b>Grupo 3</b>",
    project: {
      name: "¿Ñu? 🎮",
      template: "block-breaker",
      entry: "main.ts",
      files: { "main.ts": 'import "./lib/ñu";\r\n', "lib/ñu.js": "// \uD83C 100% #&+" },
      assets: { "sprites/ñu.png": noise(40), "empty.txt": new Uint8Array() },
    },
    progress: {
      "max-angle": {
        steps: [
          { passed: { entry: "main.ts", files: { "main.ts": "20" } }, hints: 2 },
          { answer: "Sí" },
        ],
        figures: [{ label: "20", metric: "score", games: 1, mean: 1.5, low: null, high: null }],
      },
    },
  },
};
