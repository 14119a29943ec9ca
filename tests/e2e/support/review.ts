import type { Page } from "playwright-core";
import { encodeLink, type Shared } from "../../../src/formats/link/link.ts";
import { starterProject } from "../../../src/project/project.ts";

export interface Work {
  game: string;
  exercise: string;
  /** The code that is said to have passed each step. */
  steps: (string | undefined)[];
  /** The last step's code, if not given. */
  final?: string;
  answer?: string;
}

export function handIn(student: string, { game, exercise, steps, final, answer }: Work): Shared {
  const passes = steps.map((source, step) => ({
    ...(source && { passed: { entry: "main.ts", files: { "main.ts": source } } }),
    ...(answer && step === steps.length - 1 && { answer }),
  }));
  const project = starterProject(game, final ?? steps.at(-1)!);
  return {
    kind: "hand-in",
    handIn: { student, project, progress: { [exercise]: { steps: passes } } },
  };
}

export const linkOf = async (shared: Shared) =>
  `https://school.example.org/recreo/#${await encodeLink(shared)}`;

export async function pasteLinks(page: Page, text: string) {
  await page.getByTestId("review-text").fill(text);
  await page.getByTestId("review-add").click();
}

/** Waits until the review has this many rows, and none is left to check. */
export async function reviewed(page: Page, total: number, timeout?: number) {
  const done = `[data-testid=review-progress][data-pending="0"][data-total="${total}"]`;
  await page.locator(done).waitFor({ timeout });
}

/** Every row in the order shown: its name, its final code's state, and each exercise's. */
export function tableOf(page: Page) {
  return page.getByTestId("review-row").evaluateAll((rows) =>
    rows.map((row) => ({
      id: Number(row.dataset.id),
      name: row.querySelector("th > *")!.textContent,
      state: row.dataset.state,
      exercises: Object.fromEntries(
        [...row.querySelectorAll<HTMLElement>("td[data-exercise]:not([data-state=absent])")].map(
          ({ dataset }) => [dataset.exercise, dataset.state],
        ),
      ),
    })),
  );
}
