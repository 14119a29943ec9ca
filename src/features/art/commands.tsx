import { notifyFailure } from "../../app/notices.ts";
import { project } from "../../app/open-project.ts";
import { placeAt } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { openDialog } from "../../ui/open-dialog.ts";
import { t } from "../../ui/language.ts";
import { editText, reveal } from "../code/editing.ts";
import { addition, freeName, type NewArt } from "./adding.ts";
import { PieceEditor } from "./PieceEditor.tsx";
import { piecesIn, type Piece } from "./pieces.ts";
import { COIN } from "./sound/presets.ts";
import { blankFrame } from "./sprite/drawing.ts";

const NEW_SIZE = 16;

const files = (): Files => project.peek()?.files ?? {};

export function showInCode({ file, start }: Piece, focus = false): void {
  reveal(placeAt(file, files()[file] ?? "", start), { focus });
}

export function editPiece(piece: Piece): void {
  showInCode(piece);
  openDialog.value = <PieceEditor address={piece} />;
}

export function editArtAt(file: string, offset: number): void {
  const piece = piecesIn(files()).find((one) => one.file === file && one.start === offset);
  if (piece !== undefined) openDialog.value = <PieceEditor address={piece} />;
}

function addAndEdit(art: NewArt): void {
  const current = project.peek();
  if (current === undefined) return;
  try {
    const { file, edits } = addition(current, art);
    editText(file, edits);
  } catch (error) {
    return notifyFailure(error);
  }
  const added = piecesIn(files()).find(({ name }) => name?.text === art.name);
  if (added !== undefined) editPiece(added);
}

export function newSprite(): void {
  addAndEdit({ kind: "sprite", name: freeName(files(), "sprite"), cells: blankFrame(NEW_SIZE) });
}

export function newSound(): void {
  const name = freeName(files(), t({ es: "sonido", en: "sound" }));
  addAndEdit({ kind: "sound", name, beep: COIN });
}
