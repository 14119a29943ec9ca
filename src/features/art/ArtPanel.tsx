import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { lazy, showDialog } from "../../app/lazy.tsx";
import { project } from "../../app/open-project.ts";
import type { Localized } from "../../project/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { editPiece, newSound, newSprite, showInCode } from "./commands.tsx";
import { piecesIn, type Piece } from "./pieces.ts";
import { Pixels } from "./sprite/Pixels.tsx";
import "./art.css";

const ReadyMadePicture = lazy(() => import("./gallery/ReadyMadePicture.tsx"));

function actionOf({ editable, kind, name }: Piece): Localized {
  const called = name?.text ?? "…";
  if (editable) return { es: `Editar ${called}`, en: `Edit ${called}` };
  if (kind === "ready-made") {
    return { es: `Ver ${called} en el código`, en: `See ${called} in the code` };
  }
  return {
    es: `El editor no puede leer ${called} tal como está escrito. Míralo en el código`,
    en: `The editor cannot read ${called} as it is written. See it in the code`,
  };
}

function Thumbnail({ piece }: { piece: Piece }): JSX.Element {
  const [frame] = piece.frames?.value ?? [];
  if (frame !== undefined) return <Pixels cells={frame} />;
  if (piece.kind === "ready-made" && piece.name) return <ReadyMadePicture name={piece.name.text} />;
  return <Icon name={piece.editable ? "sound" : "code"} />;
}

/** Makes sprites and sounds, and lists those that the code has. */
export default function ArtPanel(): JSX.Element {
  const files = useComputed(() => project.value?.files);
  const pieces = useComputed(() => piecesIn(files.value ?? {})).value;
  return (
    <div class="art-panel">
      <div class="row">
        <Button
          label={{ es: "Dibujar un sprite", en: "Draw a sprite" }}
          icon="edit"
          data-testid="new-sprite"
          onClick={newSprite}
        />
        <Button
          label={{ es: "Crear un sonido", en: "Make a sound" }}
          icon="sound"
          data-testid="new-sound"
          onClick={newSound}
        />
        <Button
          label={{ es: "Galería de sprites", en: "Sprite gallery" }}
          icon="folder"
          onClick={() => showDialog(import("./gallery/ReadyMadeGallery.tsx"))}
        />
      </div>
      {pieces.length > 0 && (
        <ul class="row" aria-label={t({ es: "En tu código", en: "In your code" })}>
          {pieces.map((piece) => (
            <li key={`${piece.file} ${piece.index}`}>
              <button
                type="button"
                class="button plain art-piece"
                title={t(actionOf(piece))}
                aria-label={t(actionOf(piece))}
                onClick={() => (piece.editable ? editPiece(piece) : showInCode(piece, true))}
              >
                <Thumbnail piece={piece} />
                <code translate={false}>{piece.name?.text ?? "…"}</code>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
