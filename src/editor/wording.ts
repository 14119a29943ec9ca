import type { Language } from "../project/language.ts";
import type { Problem } from "../project/problem.ts";

/** The paragraphs that an editor shows for a problem, the plainest first. */
export function wordingOf(problem: Problem, language: Language): string[] {
  const message = problem.translation ?? problem.message;
  return problem.explanation ? [problem.explanation[language], message] : [message];
}

export const LIVE_HINT = {
  es: "Valor en vivo: si lo cambias, el juego lo usa al instante.",
  en: "Live value: change it, and the game uses it at once.",
};
