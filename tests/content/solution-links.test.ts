import { expect, test } from "vitest";
import {
  decodeLink,
  encodeLink,
  LINK_WARNING_LENGTH,
  type Shared,
} from "../../src/formats/link/link.ts";
import { starterProject } from "../../src/project/project.ts";
import { exerciseOf, exercisesOf, games, solution } from "./support/content.ts";

const SITE = "https://school.example.org/computing/recreo/?lang=es#";

async function addressLength(shared: Shared) {
  const fragment = await encodeLink(shared);
  expect(await decodeLink(fragment)).toEqual(shared);
  return (SITE + fragment).length;
}

const exercises = games().flatMap((game) => exercisesOf(game).map((id) => [game, id]));

test.each(exercises)("%s, %s: each solution and the hand-in fit in a link", async (game, id) => {
  const { steps } = await exerciseOf(game, id);
  const projects = steps.map((_, step) => starterProject(game, solution(game, id, step)));
  for (const project of projects) {
    const length = await addressLength({ kind: "game", project, playOnly: false });
    expect(length).toBeLessThanOrEqual(LINK_WARNING_LENGTH);
  }
  const passes = projects.map(({ entry, files }) => ({ passed: { entry, files }, hints: 1 }));
  const progress = { [id]: { steps: passes } };
  const handIn = { student: "Grupo 3", project: projects.at(-1)!, progress };
  expect(await addressLength({ kind: "hand-in", handIn })).toBeLessThanOrEqual(LINK_WARNING_LENGTH);
});
