import type { JSX } from "preact";
import { FolderButton } from "../../app/FolderButton.tsx";
import { Refusal } from "../../project/refusal.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { t } from "../../ui/language.ts";
import { chooseFiles, openChosen } from "./intake.ts";
import { openLink } from "./opening.ts";

async function open(text: string): Promise<void> {
  if (await openLink(text)) return;
  throw new Refusal({
    es: "Eso no es un enlace de Recreo ni de KAPLAYGROUND. Cópialo entero con el botón de compartir y pégalo aquí.",
    en: "That is not a Recreo or KAPLAYGROUND link. Copy the whole link from its Share button and paste it here.",
  });
}

export default function OpenDialog(): JSX.Element {
  return (
    <Dialog title={{ es: "Abrir un juego", en: "Open a game" }}>
      <div class="choose-files">
        <div class="row" style={{ justifyContent: "center" }}>
          <Button
            label={{ es: "Elegir archivos…", en: "Choose files…" }}
            icon="upload"
            onClick={chooseFiles}
          />
          <FolderButton testId="open-folder" onChosen={openChosen} />
        </div>
        <p class="muted">
          {t({
            es: "Código .ts o .js con sus imágenes y sonidos, su carpeta, un .zip o un archivo .recreo. También puedes soltarlos en la página. Siempre se abren como un proyecto nuevo.",
            en: "Code in .ts or .js with its pictures and sounds, its folder, a .zip or a .recreo file. You can also drop them on the page. They always open as a new project.",
          })}
        </p>
      </div>
      <Form
        label={{
          es: "O pega un enlace de Recreo o de KAPLAYGROUND",
          en: "Or paste a Recreo or KAPLAYGROUND link",
        }}
        action={{ es: "Abrir el enlace", en: "Open the link" }}
        submit={open}
      />
    </Dialog>
  );
}
