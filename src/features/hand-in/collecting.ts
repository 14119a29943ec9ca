// Gathers what goes into a hand-in from the projects and the progress in this browser.

import { store } from "../../app/store.ts";
import { findExercise, huntOf } from "../../catalog/exercises.ts";
import { loadStarter } from "../../catalog/games.ts";
import { outlineOf, type Assignment, type Item } from "../../formats/assignment.ts";
import { stampOf } from "../../formats/exercise/exercise.ts";
import { isOwnId, ownDraftId, ownerOf } from "../../formats/exercise/ids.ts";
import type { HandIn, Work } from "../../formats/hand-in.ts";
import type { ExerciseProgress } from "../../project/progress.ts";
import { BLANK_TEMPLATE, type Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { draftId } from "../../storage/store.ts";
import { language } from "../../ui/language.ts";
import { givenExercise } from "../own-exercises/copies.ts";
import { handedWork, hasWork } from "./hand-in.ts";

/** The project on screen. A shared game has no id. */
export interface Open {
  id?: string;
  project: Project;
  /** The exercise in view. */
  exercise?: string;
}

export type Collected = Omit<HandIn, "student" | "at">;

/** Undefined when there is none. */
async function storedProject(id: string): Promise<Project | undefined> {
  const loaded = await store.load(id);
  if (loaded.state !== "damaged") return loaded.state === "found" ? loaded.project : undefined;
  throw new Refusal({
    es: "Uno de los proyectos de esta entrega está dañado. Ábrelo desde Mis proyectos para ver qué puedes hacer.",
    en: "One of the projects in this hand-in is damaged. Open it from My projects to see what you can do.",
  });
}

async function ownWork(id: string, open?: Open): Promise<Work | undefined> {
  const exercise = await givenExercise(id);
  const draft = open?.id === ownDraftId(id) ? open.project : await storedProject(ownDraftId(id));
  const project = draft ?? exercise?.start;
  if (project === undefined) return undefined;
  const done = (await store.progress(project.template))[id] ?? { steps: [] };
  const stamp = exercise ? stampOf(exercise) : "";
  const own = { id, title: exercise?.title ?? project.name, stamp };
  return { project, progress: { [id]: handedWork(done) }, own };
}

/** Adds an exercise to the work that holds its code. A bug hunt has a draft of its own. */
async function addExercise(
  works: Work[],
  template: string,
  id: string,
  done: ExerciseProgress | undefined,
  open?: Project,
): Promise<void> {
  const hunt = huntOf(findExercise(id));
  const holdsIt = (it: Project): boolean => it.template === template && it.hunt === hunt;
  let work = works.find(({ project, own }) => own === undefined && holdsIt(project));
  if (work === undefined) {
    const draft = open && holdsIt(open) ? open : await storedProject(draftId(template, hunt));
    if (draft === undefined && done === undefined) return;
    const project = draft ?? (await loadStarter(template, language.peek(), hunt)).project;
    works.push((work = { project, progress: {} }));
  }
  if (done !== undefined) work.progress[id] = done;
}

function together([first, ...more]: [Work, ...Work[]]): Collected {
  return more.length > 0 ? { ...first, more } : first;
}

/** The open project, with every exercise of its game that has been worked on. */
export async function collectProject(open: Open): Promise<Collected> {
  const owner = ownerOf(open.id);
  const own = owner?.role === "work" && (await ownWork(owner.id, open));
  if (own) return own;
  const { template } = open.project;
  const works: [Work] = [{ project: open.project, progress: {} }];
  for (const [id, done] of Object.entries(await store.progress(template))) {
    if (!isOwnId(id) && hasWork(done)) await addExercise(works, template, id, handedWork(done));
  }
  // With nothing passed yet, this still tells the teacher where the student is stuck.
  const inView = findExercise(open.exercise);
  if (inView?.template === template) works[0].progress[inView.id] ??= { steps: [] };
  return together(works);
}

async function addItem(works: Work[], item: Item, open?: Open): Promise<void> {
  if (item.kind === "own") {
    const work = await ownWork(item.id, open);
    if (work !== undefined) works.push(work);
  } else if (item.kind === "exercise") {
    const all = (await store.progress(item.template))[item.exercise];
    const done = all && handedWork(all, item.steps);
    const usable = ownerOf(open?.id) === undefined ? open?.project : undefined;
    await addExercise(
      works,
      item.template,
      item.exercise,
      hasWork(done) ? done : undefined,
      usable,
    );
  }
}

/** `chosen` is the id of the project that answers an assignment which asks for one. */
export async function collectAssignment(
  assignment: Assignment,
  chosen: string | undefined,
  open?: Open,
): Promise<Collected> {
  const works: Work[] = [];
  for (const item of assignment.items) await addItem(works, item, open);
  if (chosen !== undefined) {
    const project = chosen === (open?.id ?? "") ? open?.project : await storedProject(chosen);
    if (project !== undefined) works.push({ project, progress: {}, chosen: true });
  }
  const empty = async (): Promise<Work> => {
    const { project } = await loadStarter(BLANK_TEMPLATE, language.peek());
    return { project, progress: {} };
  };
  const [first = await empty(), ...more] = works;
  return { ...together([first, ...more]), assignment: outlineOf(assignment) };
}
