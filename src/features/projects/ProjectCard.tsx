import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "../../app/Link.tsx";
import { notify, notifyFailure } from "../../app/notices.ts";
import { UNDO } from "../../app/undoable.ts";
import { findTemplate } from "../../catalog/games.ts";
import { BIN_DAYS, type ProjectSummary } from "../../storage/store.ts";
import { DELETE, RENAME } from "../../ui/ask.tsx";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { Menu } from "../../ui/Menu.tsx";
import { dateAndTime, sinceWhen } from "../../ui/units.ts";
import { deleteProject } from "./bin.ts";
import {
  addressOfProject,
  downloadSaved,
  duplicateProject,
  isDraft,
  renameProject,
  titleOfSaved,
} from "./library.ts";
import { askRename, DOWNLOAD, DUPLICATE } from "./names.ts";

async function duplicate(id: string): Promise<void> {
  const name = await duplicateProject(id);
  const text = { es: `Se creó «${name}».`, en: `“${name}” was created.` };
  notify({ id: "duplicated", tone: "info", text });
}

function Actions({ summary, title }: { summary: ProjectSummary; title: string }): JSX.Element {
  const { id, damaged } = summary;
  return (
    <Menu label={{ es: `Opciones de ${title}`, en: `Options for ${title}` }} icon="more">
      {!damaged && (
        <>
          {!isDraft(summary) && (
            <Button
              label={RENAME}
              icon="edit"
              onClick={() => askRename(title, (name) => renameProject(id, name))}
            />
          )}
          <Button
            label={DUPLICATE}
            icon="copy"
            onClick={() => duplicate(id).catch(notifyFailure)}
          />
          <Button
            label={DOWNLOAD}
            icon="download"
            onClick={() => downloadSaved(id).catch(notifyFailure)}
          />
          <hr />
        </>
      )}
      <Button
        label={DELETE}
        icon="trash"
        onClick={() => deleteProject(summary).catch(notifyFailure)}
      />
    </Menu>
  );
}

function Details({ summary }: { summary: ProjectSummary }): JSX.Element {
  const { savedAt, template } = summary;
  const starter = findTemplate(template);
  return (
    <p class="muted">
      {isDraft(summary) ? (
        <span class="badge">{t({ es: "Borrador", en: "Draft" })}</span>
      ) : (
        starter?.hasLesson && <span class="badge">{t(starter.title)}</span>
      )}
      <span title={dateAndTime(savedAt)}>
        {t({ es: "Guardado", en: "Saved" })} {sinceWhen(savedAt)}
      </span>
    </p>
  );
}

interface CardProps {
  summary: ProjectSummary;
  /** Given while the project is deleted. */
  restore?: () => Promise<void>;
}

export function ProjectCard({ summary, restore }: CardProps): JSX.Element {
  const title = titleOfSaved(summary);
  const card = useRef<HTMLLIElement>(null);
  const gone = restore !== undefined;
  const wasGone = useRef(gone);
  // The button that was pressed has just left the page, unless the keyboard moved on meanwhile.
  useLayoutEffect(() => {
    const lostFocus = wasGone.current !== gone && document.activeElement === document.body;
    if (lostFocus) card.current?.querySelector<HTMLElement>("a, button")?.focus();
    wasGone.current = gone;
  }, [gone]);

  if (gone) {
    return (
      <li ref={card} class="project-card deleted">
        <p role="alert">
          {t({
            es: `Se borró «${title}». Estará ${BIN_DAYS} días en la papelera.`,
            en: `“${title}” was deleted. It stays in the bin for ${BIN_DAYS} days.`,
          })}
        </p>
        <Button label={UNDO} icon="undo" onClick={() => restore().catch(notifyFailure)} />
      </li>
    );
  }
  return (
    <li ref={card} class={`project-card ${summary.damaged ? "damaged" : ""}`}>
      {summary.damaged ? (
        <div>
          <h3>{title}</h3>
          <p>{t({ es: "Dañado: no se puede abrir.", en: "Damaged: it cannot be opened." })}</p>
          <Button
            label={{ es: "Descargar lo que queda", en: "Download what is left" }}
            icon="download"
            onClick={() => downloadSaved(summary.id).catch(notifyFailure)}
          />
        </div>
      ) : (
        <div>
          <h3>
            <Link href={addressOfProject(summary)}>{title}</Link>
          </h3>
          <Details summary={summary} />
        </div>
      )}
      <Actions summary={summary} title={title} />
    </li>
  );
}
