import type { JSX } from "preact";
import { showDialog } from "../app/lazy.tsx";
import { notifyFailure } from "../app/notices.ts";
import { openedFrom, project, updateProject } from "../app/open-project.ts";
import { downloadWork } from "../app/saving.ts";
import { titleOf } from "../app/title.ts";
import { downloadHtml, downloadZip } from "../features/export/exporting.ts";
import { openCopy } from "../features/history/versions.ts";
import { OpenButton } from "../features/open/OpenButton.tsx";
import { isDraft, nameOfCopy } from "../features/projects/library.ts";
import { askProjectName, askRename, DOWNLOAD, DUPLICATE } from "../features/projects/names.ts";
import { askNewProject } from "../features/projects/NewProject.tsx";
import type { Project } from "../project/project.ts";
import { RENAME } from "../ui/ask.tsx";
import { Button } from "../ui/Button.tsx";

const SAVE_AS = { es: "Guardar como proyecto", en: "Save as a project" };

function rename(name: string): void {
  const current = project.peek();
  if (current !== undefined) updateProject({ ...current, name });
}

async function askCopy(current: Project, named: boolean): Promise<void> {
  askProjectName(named ? DUPLICATE : SAVE_AS, {
    initial: await nameOfCopy(current),
    hint: {
      es: "Seguirás trabajando en la copia. El original se queda como está.",
      en: "You will go on working in the copy. The original stays as it is.",
    },
    action: named ? DUPLICATE : { es: "Guardar", en: "Save" },
    submit: (name) => openCopy(current, name),
  });
}

export default function ProjectActions(): JSX.Element | null {
  const [current, open] = [project.value, openedFrom.value];
  if (current === undefined || open === undefined) return null;
  const { template } = open.starter.project;
  // A draft goes by its starter's title, and a shared game is not the student's yet.
  const named = open.id !== undefined && !isDraft({ id: open.id, template });
  return (
    <>
      {named && (
        <Button label={RENAME} icon="edit" onClick={() => askRename(titleOf(current), rename)} />
      )}
      <Button
        label={named ? DUPLICATE : SAVE_AS}
        icon="copy"
        onClick={() => askCopy(current, named).catch(notifyFailure)}
      />
      <Button
        label={{ es: "Historial", en: "History" }}
        icon="history"
        onClick={() => showDialog(import("../features/history/HistoryDialog.tsx"))}
      />
      <hr />
      <Button
        label={{ es: "Proyecto nuevo…", en: "New project…" }}
        icon="plus"
        onClick={() => askNewProject().catch(notifyFailure)}
      />
      <OpenButton />
      <hr />
      <Button label={DOWNLOAD} icon="download" onClick={downloadWork} />
      <Button
        label={{ es: "Exportar para jugar (HTML)", en: "Export a page to play (HTML)" }}
        icon="play"
        onClick={() => downloadHtml(current).catch(notifyFailure)}
      />
      <Button
        label={{ es: "Exportar para Vite (zip)", en: "Export a Vite project (zip)" }}
        icon="code"
        onClick={() => downloadZip(current).catch(notifyFailure)}
      />
    </>
  );
}
