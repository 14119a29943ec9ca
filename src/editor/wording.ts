import type { Language } from "../project/language.ts";
import type { Problem } from "../project/problem.ts";

export interface TranslatedProblem extends Problem {
  /** TypeScript's own `message`, in the page's language when that is not English. */
  translation?: string;
}

/** The paragraphs that an editor shows for a problem, the plainest first. */
export function wordingOf(problem: TranslatedProblem, language: Language): string[] {
  const message = problem.translation ?? problem.message;
  return problem.explanation ? [problem.explanation[language], message] : [message];
}
