// Opens the projects of a teacher's own exercise, whose starter is that exercise's start code.

import { starterOf, type Starter } from "../../catalog/games.ts";
import { ownDraftId, ownerOf, type Role } from "../../formats/exercise/ids.ts";
import type { Project } from "../../project/project.ts";
import type { LoadResult } from "../../storage/store.ts";
import { language, t } from "../../ui/language.ts";
import { buildFrom } from "../compiling.ts";
import type { Opening } from "../open-project.ts";
import { store } from "../store.ts";
import { keptExercise } from "./kept.ts";

const ROLE_NAMES = {
  start: { es: "código inicial", en: "start code" },
  solution: { es: "solución", en: "solution" },
};

/** What My projects calls the teacher's two projects. */
export const nameFor = (title: string, role: "start" | "solution"): string =>
  `${title} (${t(ROLE_NAMES[role])})`;

/** The teacher's project as it stands. The saved exercise stands in for one that was deleted. */
export async function teachersProject(
  id: string,
  role: "start" | "solution",
): Promise<Project | undefined> {
  const loaded = await store.load(ownDraftId(id, role));
  if (loaded.state === "found") return loaded.project;
  const made = await keptExercise("made", id);
  if (role === "start") return made && { ...made.start, name: nameFor(made.title, role) };
  const start = await teachersProject(id, "start");
  const title = made?.title ?? start?.name.replace(/ \([^(]*\)$/, "") ?? "";
  // Until its first edit, the solution follows the start code.
  return start && { ...start, ...made?.solution, name: nameFor(title, role) };
}

/** A start that does not build cannot stand for a starter, so its game's own does. */
async function starterFor(start: Project): Promise<Starter> {
  const game = await starterOf(start, language.peek());
  const result = await buildFrom([{ code: game.project, build: game.build }], start);
  return result.ok ? { project: start, build: result.built.build } : game;
}

interface Found extends Pick<Opening["details"], "starter" | "own"> {
  /** What to work on while the project has not been saved. */
  unsaved: Project;
}

async function find(id: string, role: Role): Promise<Found | undefined> {
  if (role === "work") {
    const own = await keptExercise("given", id);
    const unsaved = own && { ...own.start, name: own.title };
    return unsaved && { unsaved, starter: await starterFor(unsaved), own };
  }
  const [start, unsaved] = await Promise.all([
    teachersProject(id, "start"),
    teachersProject(id, role),
  ]);
  if (start === undefined || unsaved === undefined) return undefined;
  const starter = role === "start" ? starterOf(start, language.peek()) : starterFor(start);
  return { unsaved, starter: await starter };
}

/** Undefined when this browser does not have the exercise: then it opens as any project does. */
export async function openOwn(id: string, loaded: LoadResult): Promise<Opening | undefined> {
  const owner = ownerOf(id);
  const found = owner && (await find(owner.id, owner.role));
  if (found === undefined) return undefined;
  const { unsaved, ...details } = found;
  if (loaded.state === "missing") store.continueFrom(id, unsaved);
  return {
    project: loaded.state === "found" ? loaded.project : unsaved,
    details: { id, ...details },
    damagedRecord: loaded.state === "damaged" ? loaded.raw : undefined,
  };
}
