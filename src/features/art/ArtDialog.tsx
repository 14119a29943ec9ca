// What the three dialogs share: a place that leaves the game in view, undo, and Done.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Localized } from "../../project/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { closeDialog } from "../../ui/open-dialog.ts";
import type { Steps } from "./steps.ts";
import "./art.css";

/** In CSS pixels. Below these, being usable matters more than showing all of the game. */
const [LEAST_WIDTH, LEAST_HEIGHT] = [340, 380];
/** The dialog's margins, heading and padding. */
const [AROUND_WIDTH, AROUND_HEIGHT] = [48, 80];

/** To the left of the game, or else under it. */
function roomBesideGame(): { corner: DOMRect; width: number; height: number } {
  const game = document.querySelector(".game-screen")?.getBoundingClientRect() ?? new DOMRect();
  if (game.left >= LEAST_WIDTH) {
    return { corner: new DOMRect(0, 40), width: game.left, height: innerHeight };
  }
  const height = Math.min(innerHeight, Math.max(LEAST_HEIGHT, innerHeight - game.bottom));
  return { corner: new DOMRect(0, game.bottom), width: innerWidth, height };
}

interface ArtDialogProps {
  title: Localized;
  steps: Steps;
  /** Selects what takes the keyboard. */
  first: string;
  children: ComponentChildren;
}

export function ArtDialog({ title, steps, first, children }: ArtDialogProps): JSX.Element {
  const [{ corner, width, height }] = useState(roomBesideGame);
  const content = useRef<HTMLDivElement>(null);

  function onKeyDown(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
    const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (typing || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) steps.redo();
    else steps.undo();
  }

  // Not `disabled`: the button that was pressed last would lose the keyboard.
  const tool = { look: "quiet", showLabel: "never" } as const;
  return (
    <Dialog
      {...{ title, onKeyDown }}
      class="art-dialog"
      beside={corner}
      onOpen={() => content.current?.querySelector<HTMLElement>(first)?.focus()}
    >
      <div
        class="art-content"
        ref={content}
        style={{
          "--room": `${width - AROUND_WIDTH}px`,
          "--headroom": `${height - AROUND_HEIGHT}px`,
        }}
      >
        {children}
      </div>
      <div class="art-actions">
        <Button
          {...tool}
          label={{ es: "Deshacer", en: "Undo" }}
          icon="undo"
          aria-disabled={steps.done.value.length === 0}
          onClick={steps.undo}
        />
        <Button
          {...tool}
          label={{ es: "Rehacer", en: "Redo" }}
          icon="redo"
          aria-disabled={steps.undone.value.length === 0}
          onClick={steps.redo}
        />
        <Button label={{ es: "Listo", en: "Done" }} look="primary" onClick={closeDialog} />
      </div>
    </Dialog>
  );
}
