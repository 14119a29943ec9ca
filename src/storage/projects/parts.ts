// A project as parts that change on their own: its name, its entry, each file and each asset.
// An undo and a save both touch only the parts that they changed, and so spare all other work.

import type { Project } from "../../project/project.ts";
import { fingerprint } from "../ids.ts";
import { assetKey, type Snapshot } from "./snapshot.ts";

/** `name`, `entry`, `files:<path>` or `assets:<path>`. */
export type Part = string;

/** The parts that an edit changed, each with a digest of what it held. Null: it did not exist. */
export type Replaced = Record<Part, string | null>;

const GROUPS = ["files", "assets"] as const;
type Group = (typeof GROUPS)[number];

export function partOf(group: Group, path: string): Part {
  return `${group}:${path}`;
}

/** Undefined for the name and the entry. */
export function placeOf(part: Part): { group: Group; path: string } | undefined {
  const group = GROUPS.find((each) => part.startsWith(`${each}:`));
  return group && { group, path: part.slice(group.length + 1) };
}

/** An asset's value is its key. Undefined when the project has no such part. */
export function valueOf(project: Project | Snapshot, part: Part): string | undefined {
  const place = placeOf(part);
  if (place === undefined) return part === "name" ? project.name : project.entry;
  const value = project[place.group][place.path];
  return typeof value === "object" ? assetKey(value) : value;
}

export function changedParts(a: Project | Snapshot, b: Project | Snapshot): Part[] {
  const paths = GROUPS.flatMap((group) =>
    Object.keys({ ...a[group], ...b[group] }).map((path) => partOf(group, path)),
  );
  return ["name", "entry", ...paths].filter((part) => valueOf(a, part) !== valueOf(b, part));
}

/** `target`, with these parts as `source` has them. It never lacks its entry file. */
export function withParts<T extends Project | Snapshot>(target: T, source: T, parts: Part[]): T {
  const from = (part: Part): T => (parts.includes(part) ? source : target);
  const merge = <G extends Group>(group: G): T[G] => {
    if (!parts.some((part) => placeOf(part)?.group === group)) return target[group];
    const entries = Object.keys({ ...source[group], ...target[group] })
      .map((path) => [path, from(partOf(group, path))[group][path]])
      .filter(([, value]) => value !== undefined);
    return Object.fromEntries(entries) as T[G];
  };
  const { entry, files: besideEntry } = from("entry");
  const merged = merge("files");
  const files = entry in merged ? merged : { ...merged, [entry]: besideEntry[entry] ?? "" };
  return { ...target, name: from("name").name, entry, files, assets: merge("assets") };
}

function digestOf(project: Project | Snapshot, part: Part): string | null {
  const value = valueOf(project, part);
  return value === undefined ? null : fingerprint(new TextEncoder().encode(value));
}

export function replacedIn(project: Project | Snapshot, parts: Part[]): Replaced {
  return Object.fromEntries(parts.map((part) => [part, digestOf(project, part)]));
}

export interface AppliedEdit {
  merged: Snapshot;
  /** The parts where the edit overwrote something that it had not seen. */
  clashes: Part[];
}

/** Makes an edit on top of whatever is stored. With no `replaced`, it replaces the whole. */
export function applyEdit(stored: Snapshot, edited: Snapshot, replaced?: Replaced): AppliedEdit {
  const differing = changedParts(stored, edited);
  const taken = differing.filter((part) => replaced === undefined || part in replaced);
  return {
    merged: taken.length === differing.length ? edited : withParts(stored, edited, taken),
    clashes: taken.filter((part) => replaced?.[part] !== digestOf(stored, part)),
  };
}
