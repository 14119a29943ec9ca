import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Diff } from "../../app/Diff.tsx";
import { notifyFailure } from "../../app/notices.ts";
import { openedFrom, project } from "../../app/open-project.ts";
import { store } from "../../app/store.ts";
import type { Localized } from "../../project/language.ts";
import { shortName } from "../../project/limits.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import type { Version, VersionReason } from "../../storage/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { closeDialog } from "../../ui/open-dialog.ts";
import { t } from "../../ui/language.ts";
import { dateAndTime } from "../../ui/units.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { openCopy, restoreVersion } from "./versions.ts";
import "../../ui/form.css";
import "./history.css";

const REASONS: Record<VersionReason, Localized> = {
  auto: { es: "Guardado automático", en: "Saved automatically" },
  ran: { es: "La última que funcionó antes de un error", en: "The last that ran before an error" },
  leave: { es: "Al salir del proyecto", en: "On leaving the project" },
  reset: { es: "Antes de volver al original", en: "Before a reset" },
  solution: { es: "Antes de usar una solución", en: "Before a solution" },
  import: { es: "Antes de reemplazar un archivo", en: "Before a file was replaced" },
  restore: { es: "Antes de restaurar o deshacer", en: "Before a restore or an undo" },
  delete: { es: "Antes de borrar algo", en: "Before a deletion" },
  "other-tab": { es: "Cambios en dos pestañas", en: "Changed in two tabs" },
};

async function loadVersion(id: string, version: number): Promise<[number, Project]> {
  const loaded = await store.loadVersion(id, version);
  if (loaded.state === "found") return [version, loaded.project];
  throw new Refusal({
    es: "Esta versión ya no se puede leer. Prueba con otra.",
    en: "This version can no longer be read. Try another.",
  });
}

function changedAssets(then: Project, now: Project): string[] {
  return Object.keys({ ...then.assets, ...now.assets }).filter((path) => {
    const [a, b] = [then.assets[path], now.assets[path]];
    return a !== b && (a?.length !== b?.length || a?.some((byte, at) => byte !== b?.[at]));
  });
}

/** What a diff of the code does not show. */
function OtherChanges({ then, now }: { then: Project; now: Project }): JSX.Element {
  const assets = shortName(changedAssets(then, now).join(", "));
  return (
    <p class="muted">
      {assets &&
        t({ es: `Recursos distintos: ${assets}. `, en: `Assets that differ: ${assets}. ` })}
      {then.entry !== now.entry &&
        t({ es: `Empezaba en ${then.entry}.`, en: `It started in ${then.entry}.` })}
    </p>
  );
}

function Versions(props: { id: string; versions: Version[]; now: Project }): JSX.Element {
  const { id, versions, now } = props;
  const chosen = useSignal(versions[0]?.id ?? 0);
  const { value, failure } = useLoaded(() => loadVersion(id, chosen.value), [chosen.value]);
  const then = value?.[1];
  // The last version stays in view while the next one loads, but is not acted on.
  const ready = value?.[0] === chosen.value ? then : undefined;

  function act(command: (version: Project) => unknown): void {
    if (ready === undefined) return;
    closeDialog();
    Promise.resolve(command(ready)).catch(notifyFailure);
  }

  return (
    <div class="history">
      <div
        class="radio-cards versions"
        role="radiogroup"
        aria-label={t({ es: "Versiones", en: "Versions" })}
      >
        {versions.map((version) => (
          <label key={version.id}>
            <input
              type="radio"
              name="version"
              checked={version.id === chosen.value}
              onChange={() => (chosen.value = version.id)}
            />
            <span>
              {t(REASONS[version.reason])}
              <small class="muted">{dateAndTime(version.at, "medium")}</small>
            </span>
          </label>
        ))}
      </div>
      <div class="version">
        {failure && (
          <p class="callout warning" role="alert">
            {t(failure)}
          </p>
        )}
        {then && (
          <Diff
            before={then.files}
            after={now.files}
            beforeLabel={{ es: "Esa versión", en: "That version" }}
            afterLabel={{ es: "Tu código de ahora", en: "Your code now" }}
          />
        )}
        <div class="row ask-buttons">
          {then && <OtherChanges then={then} now={now} />}
          <Button
            label={{ es: "Abrir como copia", en: "Open as a copy" }}
            icon="copy"
            disabled={ready === undefined}
            onClick={() => act(openCopy)}
          />
          <Button
            label={{ es: "Restaurar esta versión", en: "Restore this version" }}
            icon="history"
            look="primary"
            disabled={ready === undefined}
            onClick={() => act(restoreVersion)}
          />
        </div>
      </div>
    </div>
  );
}

export default function HistoryDialog(): JSX.Element | null {
  const [id, now] = [openedFrom.value?.id, project.value];
  const { value: versions, failure } = useLoaded(
    async () => (id === undefined ? [] : store.versions(id)),
    [id],
  );
  if (now === undefined || (versions ?? failure) === undefined) return null;
  const any = id !== undefined && versions !== undefined && versions.length > 0;
  return (
    <Dialog title={{ es: "Historial", en: "History" }} size={any ? "wide" : "normal"}>
      {any ? (
        <Versions {...{ id, versions, now }} />
      ) : (
        <p>
          {t(
            failure ?? {
              es: "Todavía no hay versiones anteriores. Recreo guarda una de vez en cuando mientras trabajas, y siempre antes de reemplazar o borrar algo.",
              en: "There are no earlier versions yet. Recreo keeps one now and then while you work, and always before it replaces or deletes anything.",
            },
          )}
        </p>
      )}
    </Dialog>
  );
}
