import { project, updateProject } from "../../../app/open-project.ts";
import { replaceWork } from "../../../app/undoable.ts";
import type { StepTarget } from "../../../catalog/exercises.ts";
import type { TaskStep } from "../../../catalog/prose.ts";
import { sameFiles } from "../../../project/project.ts";
import { reveal } from "../../code/editing.ts";
import { runner } from "../../game/open-game.ts";
import { locateRegion } from "../locate.ts";
import { indented, orderOf, withLines } from "./given-lines.ts";

export function hasLines({ region }: StepTarget): boolean {
  return project.value !== undefined && locateRegion(project.value, region) !== undefined;
}

/** The lines that a step brings, until the game has them, and in the order that is picked. */
export function linesToPut(
  target: StepTarget,
  { puzzle }: TaskStep,
  picks?: number[],
): string[] | undefined {
  const code = project.value;
  if (code === undefined || !puzzle?.lines.length) return undefined;
  const given = puzzle.lines.map(({ text }) => text);
  if (puzzle.kind !== "order") return hasLines(target) ? undefined : given;
  const lines = indented(orderOf(given.length, picks).map((at) => given[at] ?? ""));
  return sameFiles(withLines(code, target, lines).files, code.files) ? undefined : lines;
}

/** Puts a step's lines in the open game, shows them, and plays it from the start. */
export async function tryLines(target: StepTarget, lines: string[]): Promise<void> {
  const current = project.peek();
  if (current === undefined) return;
  const next = withLines(current, target, lines);
  const before = locateRegion(current, target.region);
  if (before === undefined) {
    updateProject(next);
  } else if (next.files[before.file] !== current.files[before.file]) {
    await replaceWork({
      reason: "solution",
      change: (now) => withLines(now, target, lines),
      text: {
        es: `Se reemplazaron las líneas de «${target.region}».`,
        en: `The lines of “${target.region}” were replaced.`,
      },
    });
  }
  const place = locateRegion(next, target.region);
  if (place) reveal(place, { endLine: place.endLine });
  runner.run();
}
