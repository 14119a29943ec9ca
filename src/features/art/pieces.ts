// The sprites and sounds that a project has in its code.

import { findArt, type ArtKind, type ArtSpot } from "../../editor/direct/art.ts";
import type { Files } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";

/** One call among those of a file. Unlike an offset, it holds while the art is edited. */
export interface PieceAddress {
  file: string;
  index: number;
}

export type Piece = ArtSpot & PieceAddress;

export function piecesIn(files: Files): Piece[] {
  return Object.entries(files).flatMap(([file, source]) =>
    findArt(source).map((spot, index) => ({ ...spot, file, index })),
  );
}

export function pieceAt(files: Files, { file, index }: PieceAddress): Piece | undefined {
  const spot = findArt(files[file] ?? "")[index];
  return spot && { ...spot, file, index };
}

/** A second sprite or sound of one name would take the place of the first. */
export function checkNameIsFree(files: Files, kind: ArtKind, name: string): void {
  const isSound = kind === "sound";
  const fromFile = isSound ? /\bloadSound\(\s*(["'`])(.*?)\1/g : /\bloadSprite\(\s*(["'`])(.*?)\1/g;
  const taken = [
    ...piecesIn(files).map((piece) => (piece.kind === "sound") === isSound && piece.name?.text),
    ...Object.values(files).flatMap((source) => Array.from(source.matchAll(fromFile), (m) => m[2])),
  ];
  if (!taken.includes(name)) return;
  throw new Refusal({
    es: `El juego ya tiene un ${isSound ? "sonido" : "sprite"} llamado «${name}».`,
    en: `The game already has a ${isSound ? "sound" : "sprite"} called “${name}”.`,
  });
}
