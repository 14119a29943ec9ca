// The teachers' own exercises that this browser keeps, each as its Recreo file.

import type { OwnExercise } from "../../formats/exercise/exercise.ts";
import { decodeFile, encodeFile } from "../../formats/file/file.ts";
import { Refusal } from "../../project/refusal.ts";
import { shelf } from "../shelves.ts";

/**
 * `made` is the teacher's copy, which the review trusts. `given` came to a student, from anyone.
 * They are apart so that no link can take the place of a teacher's copy.
 */
export type Copy = "made" | "given";

export const exerciseShelf = shelf("exercises");

const read = new Map<string, Promise<OwnExercise | undefined>>();
exerciseShelf.watch((keys) => (keys ? keys.forEach((key) => read.delete(key)) : read.clear()));

async function readRecord(key: string): Promise<OwnExercise | undefined> {
  const bytes = await exerciseShelf.get(key);
  if (!(bytes instanceof Uint8Array)) return undefined;
  const shared = await decodeFile(bytes).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return shared?.kind === "exercise" ? shared.exercise : undefined;
}

/** Undefined if there is none, or if it is damaged. */
export async function keptExercise(copy: Copy, id: string): Promise<OwnExercise | undefined> {
  const key = `${copy}:${id}`;
  const reading = read.get(key) ?? readRecord(key);
  read.set(key, reading);
  let exercise: OwnExercise | undefined;
  try {
    return (exercise = await reading);
  } finally {
    // Storage that did not answer may yet.
    if (exercise === undefined) read.delete(key);
  }
}

export function keepExercise(copy: Copy, exercise: OwnExercise): Promise<boolean> {
  const key = `${copy}:${exercise.id}`;
  read.delete(key);
  return exerciseShelf.put(key, encodeFile({ kind: "exercise", exercise }));
}

export async function keptIds(kind: Copy | "draft"): Promise<string[]> {
  const keys = await exerciseShelf.keys();
  return keys.flatMap((key) => (key.startsWith(`${kind}:`) ? key.slice(kind.length + 1) : []));
}
