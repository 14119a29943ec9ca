import { expect, test } from "vitest";
import { inLanguage } from "../../src/catalog/comments/in-language.ts";
import {
  decodeLink,
  encodeLink,
  LINK_WARNING_LENGTH,
  type Shared,
} from "../../src/formats/link/link.ts";
import { LANGUAGES } from "../../src/project/language.ts";
import { starterProject } from "../../src/project/project.ts";
import { exerciseOf, exercisesOf, games, solution } from "./support/content.ts";

const SITE = "https://school.example.org/computing/recreo/?lang=es#";

async function addressLength(shared: Shared) {
  const fragment = await encodeLink(shared);
  expect(await decodeLink(fragment)).toEqual(shared);
  return (SITE + fragment).length;
}

const exercises = games().flatMap((game) => exercisesOf(game).map((id) => [game, id]));

const cases = exercises.flatMap(([game, id]) =>
  LANGUAGES.map((language) => [game, id, language] as const),
);

test.each(cases)(
  "%s, %s, %s: each solution and the hand-in fit in a link",
  async (game, id, language) => {
    const { steps } = await exerciseOf(game, id);
    const projects = await Promise.all(
      steps.map(async (_, step) =>
        starterProject(game, await inLanguage(game, solution(game, id, step), language)),
      ),
    );
    for (const project of projects) {
      const length = await addressLength({ kind: "game", project, playOnly: false });
      expect(length).toBeLessThanOrEqual(LINK_WARNING_LENGTH);
    }
    const passes = projects.map(({ entry, files }) => ({ passed: { entry, files }, hints: 1 }));
    const progress = { [id]: { steps: passes } };
    const handIn = { student: "Grupo 3", project: projects.at(-1)!, progress };
    expect(await addressLength({ kind: "hand-in", handIn })).toBeLessThanOrEqual(
      LINK_WARNING_LENGTH,
    );
  },
);
