// Files, folders and zips, written as objects.

import { zipSync } from "fflate";
import { entryOf } from "../../../src/formats/entry.ts";
import { utf8 } from "../../../src/project/bytes.ts";

export type Tree = Record<string, string | Uint8Array>;

const bytesOf = (tree: Tree) =>
  Object.entries(tree).map(([name, it]) => [name, typeof it === "string" ? utf8(it) : it] as const);

export const zipOf = (tree: Tree) => zipSync(Object.fromEntries(bytesOf(tree)), { level: 1 });

export const entriesOf = (tree: Tree) => bytesOf(tree).map(([name, bytes]) => entryOf(name, bytes));

export const inFolder = (folder: string, tree: Tree): Tree =>
  Object.fromEntries(Object.entries(tree).map(([name, it]) => [`${folder}/${name}`, it]));

/**
 * A zip whose directory declares other sizes for some entries. To unpack one of those is to
 * find it damaged, so any other refusal shows that it was not unpacked.
 */
export function zipDeclaring(tree: Tree, sizes: Record<string, number>) {
  const bytes = Buffer.from(zipOf(tree));
  for (const [name, size] of Object.entries(sizes)) {
    bytes.writeUInt32LE(size, bytes.lastIndexOf(name) - 46 + 24);
  }
  return new Uint8Array(bytes);
}
