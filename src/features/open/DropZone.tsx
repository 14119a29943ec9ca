import type { JSX } from "preact";
import { openedFrom } from "../../app/open-project.ts";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import "./drop-zone.css";

/** It also covers the game's frame, which would keep a drop to itself. */
export default function DropZone(): JSX.Element {
  return (
    <div class="drop-zone">
      <div>
        <Icon name="upload" />
        <strong>{t({ es: "Suelta aquí tus archivos", en: "Drop your files here" })}</strong>
        <p>
          {t({
            es: "El código, las carpetas, los .zip y los .recreo se abren como un proyecto nuevo.",
            en: "Code, folders, .zip and .recreo files open as a new project.",
          })}
        </p>
        {openedFrom.value && (
          <p>
            {t({
              es: "Las imágenes, los sonidos y las fuentes se añaden a este proyecto.",
              en: "Pictures, sounds and fonts are added to this project.",
            })}
          </p>
        )}
      </div>
    </div>
  );
}
