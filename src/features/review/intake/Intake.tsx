import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FolderButton } from "../../../app/FolderButton.tsx";
import type { Localized } from "../../../project/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { addFiles, addText, lastIntake } from "./adding.ts";

function outcome(): Localized | undefined {
  const intake = lastIntake.value;
  if (intake === undefined) return undefined;
  if (intake === "reading") return { es: "Leyendo…", en: "Reading…" };
  const { added, keys } = intake;
  if (keys.length === 0) {
    return {
      es: "Ahí no hay ningún enlace de Recreo. Los enlaces de las entregas llevan «#RecreoV».",
      en: "There is no Recreo link in that. A hand-in's link has “#RecreoV” in it.",
    };
  }
  const repeated = keys.length - added;
  return {
    es: `Añadidas: ${added}.${repeated > 0 ? ` Ya estaban en la tabla: ${repeated}.` : ""}`,
    en: `Added: ${added}.${repeated > 0 ? ` Already in the table: ${repeated}.` : ""}`,
  };
}

/** Files may be dropped anywhere: a near miss would make the browser leave the page for them. */
function useDrops(): boolean {
  const dragging = useSignal(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    function takes(event: DragEvent): boolean {
      const hasFiles = event.dataTransfer?.types.includes("Files") ?? false;
      if (hasFiles) event.preventDefault();
      return hasFiles;
    }
    function onDrop(event: DragEvent): void {
      dragging.value = false;
      if (!takes(event) || event.dataTransfer === null) return;
      const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
      addFiles(
        [...event.dataTransfer.files],
        items.map((item) => item.webkitGetAsEntry()),
      );
    }
    addEventListener("dragover", (event) => (dragging.value = takes(event)), options);
    addEventListener("dragleave", (it) => it.relatedTarget ?? (dragging.value = false), options);
    addEventListener("drop", onDrop, options);
    return () => listening.abort();
  }, []);
  return dragging.value;
}

export function Intake(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const dragging = useDrops();
  const said = outcome();

  async function submit(): Promise<void> {
    const text = box.current?.value ?? "";
    const intake = await addText(text);
    if (intake?.keys.length && box.current?.value === text) box.current.value = "";
  }

  function takeChosen(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // Choosing the same file again must count as a change.
    input.value = "";
    if (files.length > 0) addFiles(files);
  }

  return (
    <div class={`review-card review-intake ${dragging ? "dragging" : ""}`}>
      <label class="field">
        {t({
          es: "Pega cualquier texto que tenga los enlaces, o suelta archivos en esta página",
          en: "Paste any text that has the links in it, or drop files on this page",
        })}
        <textarea
          ref={box}
          rows={2}
          spellcheck={false}
          data-testid="review-text"
          placeholder={t({
            es: "Una columna de una hoja de cálculo, un chat, unos correos…",
            en: "A spreadsheet column, a chat, some mails…",
          })}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === "Enter" && (ctrlKey || metaKey) && submit()
          }
        />
      </label>
      <div class="row">
        <Button
          label={{ es: "Revisar", en: "Review" }}
          icon="check"
          look="primary"
          data-testid="review-add"
          onClick={submit}
        />
        <Button
          label={{ es: "Elegir archivos…", en: "Choose files…" }}
          icon="file"
          onClick={() => picker.current?.click()}
        />
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          data-testid="review-files"
          onChange={(event) => takeChosen(event.currentTarget)}
        />
        <FolderButton testId="review-folder" onChosen={takeChosen} />
        <p class="muted" role="status" data-testid="review-added">
          {said && t(said)}
        </p>
      </div>
    </div>
  );
}
