import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lazy } from "../../app/lazy.tsx";
import { closeDialog } from "../../ui/open-dialog.ts";
import { draggingFiles, openChosen, watchIntake } from "./intake.ts";

const DropZone = lazy(() => import("./DropZone.tsx"));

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
