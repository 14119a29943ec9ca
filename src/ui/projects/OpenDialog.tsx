import type { JSX } from "preact";
import { Refusal } from "../../project/refusal.ts";
import { chooseFiles } from "../../workbench/intake.ts";
import { openLink } from "../../workbench/opening.ts";
import { t } from "../../workbench/settings.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Form } from "./Form.tsx";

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
        <Button
          label={{ es: "Elegir archivos…", en: "Choose files…" }}
          icon="upload"
          onClick={chooseFiles}
        />
        <p class="muted">
          {t({
            es: "Código .ts o .js con sus imágenes y sonidos, un .zip o un archivo .recreo. También puedes soltarlos en la página. Siempre se abren como un proyecto nuevo.",
            en: "Code in .ts or .js with its pictures and sounds, a .zip or a .recreo file. You can also drop them on the page. They always open as a new project.",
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
