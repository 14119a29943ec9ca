import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { downloadBackup } from "../../app/keeping/backup-download.ts";
import { storageRisk } from "../../app/keeping/lasting-storage.ts";
import { showDialog } from "../../app/lazy.tsx";
import { notifyFailure } from "../../app/notices.ts";
import { store } from "../../app/store.ts";
import { useStoreChanges } from "../../app/useStoreChanges.ts";
import type { ProjectSummary } from "../../storage/store.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { justDeleted, restoreProject } from "./bin.ts";
import { announceIfForgotten, libraryChanges } from "./library.ts";
import { askNewProject, NEW_PROJECT } from "./NewProject.tsx";
import { ProjectCard } from "./ProjectCard.tsx";
import { RestoreButton } from "./RestoreButton.tsx";
import "./my-projects.css";

interface Row {
  summary: ProjectSummary;
  restore?: () => Promise<void>;
}

/** A project that was just deleted keeps its place, with the way back. */
async function readLibrary(): Promise<{ rows: Row[]; inBin: number }> {
  const [saved, bin] = await Promise.all([store.list(), store.bin()]);
  const rows: Row[] = saved.map((summary) => ({ summary }));
  for (const entry of bin) {
    const { key, summary } = entry;
    if (!justDeleted.peek().includes(key) || rows.some((row) => row.summary.id === summary.id))
      continue;
    rows.push({ summary, restore: () => restoreProject(entry) });
  }
  return { rows: rows.sort((a, b) => b.summary.savedAt - a.summary.savedAt), inBin: bin.length };
}

function Keeping({ inBin }: { inBin: number }): JSX.Element {
  return (
    <div class="row keeping">
      {inBin > 0 && (
        <Button
          label={{ es: `Papelera (${inBin})`, en: `Bin (${inBin})` }}
          icon="undo"
          look="quiet"
          onClick={() => showDialog(import("./BinDialog.tsx"))}
        />
      )}
      <Button
        label={{ es: "Descargar una copia de seguridad", en: "Back up everything" }}
        icon="download"
        look="quiet"
        onClick={() => downloadBackup().catch(notifyFailure)}
      />
      <RestoreButton look="quiet" />
      <Button
        label={{ es: "Borrar mi trabajo de este equipo", en: "Forget my work on this computer" }}
        icon="trash"
        look="quiet"
        onClick={() => showDialog(import("./ForgetDialog.tsx"))}
      />
    </div>
  );
}

/** `children` are more ways to get a project, beside New. */
export default function MyProjects({ children }: { children: ComponentChildren }): JSX.Element {
  const { value, failure } = useLoaded(readLibrary, [useStoreChanges(), libraryChanges.value]);
  const { value: risk } = useLoaded(storageRisk, []);
  const rows = value?.rows;
  useEffect(() => {
    announceIfForgotten();
    // Another tab may have saved meanwhile.
    const refresh = (): void => void (libraryChanges.value += 1);
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);

  return (
    <section class="my-projects">
      <div class="row">
        <h2>{t({ es: "Mis proyectos", en: "My projects" })}</h2>
        <div class="row">
          {children}
          <Button
            label={NEW_PROJECT}
            icon="plus"
            look="primary"
            onClick={() => askNewProject().catch(notifyFailure)}
          />
        </div>
      </div>
      {failure && <p class="callout warning">{t(failure)}</p>}
      {rows?.length === 0 && (
        <p class="empty">
          {t({
            es: "Aquí aparecerán los juegos que cambies o crees. Si ya tienes código de Kaplay, suéltalo en esta página.",
            en: "The games that you change or make will be here. If you have Kaplay code already, drop it on this page.",
          })}
        </p>
      )}
      {rows !== undefined && rows.length > 0 && (
        <ul class="project-cards">
          {rows.map((row) => (
            <ProjectCard key={row.summary.id} {...row} />
          ))}
        </ul>
      )}
      {risk && rows !== undefined && rows.length > 0 && <p class="callout warning">{t(risk)}</p>}
      <Keeping inBin={value?.inBin ?? 0} />
    </section>
  );
}
