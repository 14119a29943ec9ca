import type { GameResult, LabRun } from "../../../../src/project/progress.ts";

export const SCORE = { id: "score", label: { es: "Puntos", en: "Score" } };
export const BOOM = { es: "Pum", en: "Boom" };

/** Null is a game that crashed. */
export function runOf(label: string, scores: (number | null)[]): LabRun {
  const games = scores.map((score, at): GameResult => {
    const game = { seed: at + 1, seconds: 1 };
    if (score === null) return { ...game, outcome: "crashed", metrics: {}, reason: BOOM };
    return { ...game, outcome: "finished", metrics: { score } };
  });
  return { id: label, label, at: 0, code: { entry: "main.ts", files: {} }, games };
}
