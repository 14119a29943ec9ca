import type { JSX } from "preact";
import { changedFiles, Diff } from "../../app/Diff.tsx";
import { openedFrom, project } from "../../app/open-project.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/language.ts";

export default function ChangesDialog(): JSX.Element {
  const before = openedFrom.value?.starter.project.files ?? {};
  const after = project.value?.files ?? {};
  const changed = changedFiles(before, after).length > 0;
  return (
    <Dialog title={{ es: "Mis cambios", en: "My changes" }} size={changed ? "wide" : "normal"}>
      {changed ? (
        <Diff
          {...{ before, after }}
          beforeLabel={{ es: "El original", en: "The starter" }}
          afterLabel={{ es: "Tu código", en: "Your code" }}
        />
      ) : (
        <p>
          {t({ es: "Todavía no has cambiado nada.", en: "You have not changed anything yet." })}
        </p>
      )}
    </Dialog>
  );
}
