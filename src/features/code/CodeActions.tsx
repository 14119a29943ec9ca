import type { JSX } from "preact";
import { showDialog } from "../../app/lazy.tsx";
import { askReset } from "../../app/reset/ask-reset.ts";
import { Button } from "../../ui/Button.tsx";
import { formatCode } from "./editing.ts";
import { editorLoading } from "./editor-state.ts";

export default function CodeActions(): JSX.Element {
  return (
    <>
      <Button
        label={{ es: "Mis cambios", en: "My changes" }}
        icon="changes"
        onClick={() => showDialog(import("./ChangesDialog.tsx"))}
      />
      <Button
        label={{ es: "Dar formato al código", en: "Format the code" }}
        icon="format"
        disabled={editorLoading.value.state !== "ready"}
        onClick={formatCode}
      />
      <Button
        label={{ es: "Volver al original", en: "Reset to the starter" }}
        icon="reset"
        onClick={askReset}
      />
    </>
  );
}
