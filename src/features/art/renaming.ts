// Gives a sprite or a sound another name, where it is loaded and where it is used.

import type { TextEdit } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { stringsIn } from "../files/renaming.ts";
import { checkNameIsFree, type Piece } from "./pieces.ts";

/** What comes before the name of each. A tag or a scene with the same name is left alone. */
const BEFORE_SPRITE = /\b(?:(?:sprite|getSprite)\s*\(|sprite\s*[:=])\s*.$/;
/** An object's `play` starts an animation. */
const BEFORE_SOUND = /(?:^|[^.\w]|\bk\.)(?:play|getSound)\s*\(\s*.$/;
const LOOK_BEHIND = 40;

/** The edits of each file. Refuses a name that could not be written, or that is taken. */
export function renaming(files: Files, piece: Piece, name: string): [string, TextEdit[]][] {
  if (!/^[\p{L}\p{N}_ -]+$/u.test(name)) {
    throw new Refusal({
      es: "El nombre puede llevar letras, números, espacios y guiones.",
      en: "The name may have letters, digits, spaces and hyphens.",
    });
  }
  const isSound = piece.kind === "sound";
  checkNameIsFree(files, piece.kind, name);
  const before = isSound ? BEFORE_SOUND : BEFORE_SPRITE;
  const edits = Object.entries(files).map(([file, source]): [string, TextEdit[]] => [
    file,
    stringsIn(source)
      .filter(({ text }) => text === piece.name?.text)
      .filter(
        ({ start }) =>
          (file === piece.file && start === piece.name?.start) ||
          before.test(source.slice(Math.max(0, start - LOOK_BEHIND), start)),
      )
      .map(({ start, end }) => ({ start, end, text: name })),
  ]);
  return edits.filter(([, some]) => some.length > 0);
}
