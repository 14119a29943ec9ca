// Puts a direct editor, which is made of plain elements, in the kit's dialog.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Localized } from "../../project/language.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { closeDialog, openDialog } from "../../ui/open-dialog.ts";
import { element } from "../shell.ts";
import { button } from "./controls.ts";
import type { Target } from "./rewrite.ts";
import "./direct.css";

interface DirectEditor {
  className: string;
  title: Localized;
  content: HTMLElement[];
  /** Buttons to put before Done. */
  actions: HTMLElement[];
  /** Where on the screen the code is. */
  anchor: DOMRect;
  onKeyDown(event: KeyboardEvent): void;
  /** Takes the keyboard, once the dialog is open. */
  focus(): void;
}

let shown: JSX.Element | undefined;

function Parts({ target, editor }: { target: Target; editor: DirectEditor }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const done = button({ es: "Listo", en: "Done" }[target.language], closeDialog);
    done.className = "direct-done";
    const actions = element("div", { className: "direct-actions" }, ...editor.actions, done);
    host.current?.append(...editor.content, actions);
    return () => target.focus();
  }, []);
  return <div ref={host} class="direct-parts" />;
}

/** Opens beside the code, and leaves the game in view. Closing it, in any way, keeps the edits. */
export function showDirectEditor(target: Target, editor: DirectEditor): void {
  const { className, title, anchor, onKeyDown, focus } = editor;
  openDialog.value = shown = (
    <Dialog
      {...{ title, onKeyDown }}
      class={`direct-dialog ${className}`}
      beside={anchor}
      onOpen={focus}
    >
      <Parts {...{ target, editor }} />
    </Dialog>
  );
}

/** For when the editor shows another project, or goes away. */
export function closeDirectEditor(): void {
  if (openDialog.peek() === shown) closeDialog();
}
