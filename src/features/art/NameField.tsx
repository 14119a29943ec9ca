import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { project } from "../../app/open-project.ts";
import type { Localized } from "../../project/language.ts";
import { reasonOf } from "../../project/refusal.ts";
import { NAME } from "../../ui/ask.tsx";
import { t } from "../../ui/language.ts";
import type { Piece } from "./pieces.ts";
import { renaming } from "./renaming.ts";
import type { Steps } from "./steps.ts";

/** Renames the piece as the student leaves the field, or presses Enter or Escape in it. */
export function NameField({ piece, steps }: { piece: Piece; steps: Steps }): JSX.Element | null {
  const name = piece.name?.text;
  const typed = useSignal(name ?? "");
  const refusal = useSignal<Localized | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);
  const notes = useId();
  useLayoutEffect(() => void (typed.value = name ?? ""), [name]);
  // A press on the grid, or outside the dialog, does not take the keyboard from the field.
  useLayoutEffect(() => {
    const onPress = ({ target }: Event): unknown => target !== field.current && rename();
    addEventListener("pointerdown", onPress, true);
    return () => removeEventListener("pointerdown", onPress, true);
  });

  function rename(): void {
    const wanted = typed.value.trim();
    if (name === undefined || wanted === name) return;
    try {
      steps.edit(renaming(project.value?.files ?? {}, piece, wanted));
    } catch (error) {
      refusal.value = reasonOf(error);
    }
  }

  if (name === undefined) return null;
  return (
    <div class="art-name">
      <label>
        {t(NAME)}
        <input
          ref={field}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={40}
          value={typed.value}
          aria-invalid={refusal.value !== undefined}
          aria-describedby={notes}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
            refusal.value = undefined;
          }}
          onChange={rename}
          onKeyDown={({ key }) => key === "Escape" && rename()}
        />
      </label>
      <p id={notes} role="alert">
        {refusal.value && t(refusal.value)}
      </p>
    </div>
  );
}
