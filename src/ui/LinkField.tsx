import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { Button } from "./Button.tsx";
import { t } from "./language.ts";
import "./link-field.css";

const COPIED = { es: "Enlace copiado.", en: "Link copied." };
const NOT_COPIED = {
  es: "El navegador no permite copiar. El enlace está seleccionado: cópialo con Ctrl+C.",
  en: "The browser does not allow copying. The link is selected: copy it with Ctrl+C.",
};

interface LinkFieldProps {
  label: Localized;
  link: string;
  testId: string;
}

/** A link that can be copied by a button, or selected by hand where the clipboard is denied. */
export function LinkField({ label, link, testId }: LinkFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal<Localized | undefined>(undefined);
  useLayoutEffect(() => void (outcome.value = undefined), [link]);

  async function copy(): Promise<void> {
    field.current?.focus();
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      outcome.value = COPIED;
    } catch {
      // Plain http has no `navigator.clipboard`.
      outcome.value = document.execCommand("copy") ? COPIED : NOT_COPIED;
    }
  }

  return (
    <div>
      <div class="link-field">
        <input
          ref={field}
          type="text"
          readOnly
          value={link}
          aria-label={t(label)}
          data-testid={testId}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button label={{ es: "Copiar", en: "Copy" }} icon="copy" look="primary" onClick={copy} />
      </div>
      <p class="muted link-outcome" role="status">
        {outcome.value && t(outcome.value)}
      </p>
    </div>
  );
}
