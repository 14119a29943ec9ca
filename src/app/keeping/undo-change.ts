import type { Project } from "../../project/project.ts";
import { changedParts, placeOf, valueOf, withParts } from "../../storage/projects/parts.ts";

export interface Change {
  before: Project;
  after: Project;
}

export type Undone =
  /** `renamed` are the paths that things got because their own had been taken. */
  | { state: "possible"; project: Project; renamed: string[] }
  /** `overtaken`: later work changed something that the change wrote. */
  | { state: "overtaken" | "needless" };

/** Windows and macOS ignore case, and no system lets a file be a folder too. */
export function pathsCollide(a: string, b: string): boolean {
  const [one, other] = [`${a}/`.toLowerCase(), `${b}/`.toLowerCase()];
  return one.startsWith(other) || other.startsWith(one);
}

/** `enemy.ts`, or else `enemy-2.ts`. */
function freePath(wanted: string, taken: string[]): string {
  // No number helps a path whose folder has become a file.
  const inFile = taken.some((other) => wanted.toLowerCase().startsWith(`${other.toLowerCase()}/`));
  const base = inFile ? wanted.replaceAll("/", "-") : wanted;
  let path = base;
  for (let n = 2; taken.some((other) => pathsCollide(path, other)); n++) {
    path = base.replace(/(\.[^./]+)?$/, `-${n}$1`);
  }
  return path;
}

/** The project as it is `now`, without that one change. */
export function undoChange({ before, after }: Change, now: Project): Undone {
  const parts = changedParts(after, before).filter(
    (part) => valueOf(now, part) !== valueOf(before, part),
  );
  if (parts.length === 0) return { state: "needless" };
  const written = parts.filter((part) => valueOf(after, part) !== undefined);
  if (written.some((part) => valueOf(now, part) !== valueOf(after, part))) {
    return { state: "overtaken" };
  }

  // What was deleted comes back beside whatever has been made since.
  let project = withParts(
    now,
    before,
    written.filter((part) => part !== "entry"),
  );
  let entry = before.entry;
  const renamed: string[] = [];
  for (const part of parts) {
    const place = placeOf(part);
    if (place === undefined || written.includes(part)) continue;
    const { group, path } = place;
    const free = freePath(path, Object.keys(project[group]));
    project = { ...project, [group]: { ...project[group], [free]: before[group][path] } };
    if (free !== path) renamed.push(free);
    if (group === "files" && path === before.entry) entry = free;
  }
  if (written.includes("entry") && entry in project.files) {
    // The old entry file could not go while the game started in it.
    project = withParts(
      { ...project, entry },
      before,
      written.filter((part) => part !== "entry"),
    );
  }
  return { state: "possible", project, renamed };
}
