import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button.tsx";

interface Props {
  testId: string;
  /** The input holds every file in the folder. */
  onChosen(input: HTMLInputElement): void;
}

/** A browser's chooser takes either files or a folder, so a folder needs a button of its own. */
export function FolderButton({ testId, onChosen }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.setAttribute("webkitdirectory", ""), []);
  return (
    <>
      <Button
        label={{ es: "Elegir una carpeta…", en: "Choose a folder…" }}
        icon="folder"
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        data-testid={testId}
        onChange={(event) => onChosen(event.currentTarget)}
      />
    </>
  );
}
