import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { project } from "../../app/open-project.ts";
import type { TextEdit } from "../../project/problem.ts";
import { closeDialog } from "../../ui/open-dialog.ts";
import { ArtDialog } from "./ArtDialog.tsx";
import { NameField } from "./NameField.tsx";
import { pieceAt, type Piece, type PieceAddress } from "./pieces.ts";
import { SoundEditor } from "./sound/SoundEditor.tsx";
import { SpriteEditor } from "./sprite/SpriteEditor.tsx";
import { createSteps } from "./steps.ts";
import { Usage } from "./Usage.tsx";

const SPRITE = { es: "Tu sprite", en: "Your sprite" };
const SOUND = { es: "Tu sonido", en: "Your sound" };

/** The editor of one sprite or sound. All that it shows is read from the code, after every change. */
export function PieceEditor({ address }: { address: PieceAddress }): JSX.Element | null {
  const [steps] = useState(createSteps);
  const read = (): Piece | undefined => pieceAt(project.value?.files ?? {}, address);
  const piece = read();
  // Another tab may take the art away, or break it.
  useLayoutEffect(() => void (piece?.editable || closeDialog()), [piece?.editable]);
  if (!piece?.editable) return null;

  /** It reads again, because a pointer can move twice between two renders. */
  function change(edits: (now: Piece) => TextEdit[] | undefined, gesture?: object): void {
    const now = read();
    steps.edit([[address.file, (now && edits(now)) ?? []]], gesture);
  }

  const { kind, name, frames, beep } = piece;
  const nameField = <NameField {...{ piece, steps }} />;
  return (
    <ArtDialog
      title={frames ? SPRITE : SOUND}
      steps={steps}
      first={frames ? ".sprite-canvas" : ".sound-listen"}
    >
      {frames && (
        <SpriteEditor
          frames={frames.value}
          nameField={nameField}
          change={(next, gesture) =>
            change((now) => now.frames?.written(next(now.frames.value)), gesture)
          }
        />
      )}
      {beep && (
        <SoundEditor
          beep={beep.value}
          nameField={nameField}
          change={(next, gesture) =>
            change((now) => now.beep?.written({ ...now.beep.value, ...next }), gesture)
          }
        />
      )}
      <Usage kind={kind} name={name?.text ?? "…"} animated={(frames?.value.length ?? 0) > 1} />
    </ArtDialog>
  );
}
