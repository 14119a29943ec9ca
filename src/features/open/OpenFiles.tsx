import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lazy } from "../../app/lazy.tsx";
import { closeDialog } from "../../ui/Dialog.tsx";
import { draggingFiles, watchIntake, withOpening } from "./intake.ts";

const DropZone = lazy(() => import("./DropZone.tsx"));

function openChosen(input: HTMLInputElement): void {
  const files = [...(input.files ?? [])];
  // Choosing the same file again must count as a change.
  input.value = "";
  if (files.length === 0) return;
  // A dialog would hide the outcome.
  closeDialog();
  withOpening((opening) => opening.openFiles(files));
}

export function OpenFiles(): JSX.Element {
  useLayoutEffect(() => watchIntake(closeDialog), []);
  return (
    <>
      <input
        type="file"
        multiple
        hidden
        data-testid="open-file"
        onChange={(event) => openChosen(event.currentTarget)}
      />
      {draggingFiles.value && <DropZone />}
    </>
  );
}
