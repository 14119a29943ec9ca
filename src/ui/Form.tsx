import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { reasonOf } from "../project/refusal.ts";
import { Button } from "./Button.tsx";
import { closeDialog } from "./open-dialog.ts";
import { t } from "./language.ts";
import "./form.css";

export const CANCEL = { es: "Cancelar", en: "Cancel" };

export interface FormProps {
  label: Localized;
  initial?: string;
  hint?: Localized;
  action: Localized;
  maxLength?: number;
  /** The dialog closes once this is done. What it throws is shown beside the field. */
  submit(text: string): unknown;
  children?: ComponentChildren;
}

/** The form of a dialog that asks for one line of text. */
export function Form(props: FormProps): JSX.Element {
  const { label, initial = "", hint, action, maxLength, submit, children } = props;
  const text = useSignal(initial);
  const refusal = useSignal<Localized | undefined>(undefined);
  const busy = useRef(false);
  const notes = useId();

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    try {
      await submit(text.value);
      closeDialog();
    } catch (error) {
      refusal.value = reasonOf(error);
    } finally {
      busy.current = false;
    }
  }

  return (
    <form class="ask" onSubmit={onSubmit}>
      <label class="field">
        {t(label)}
        <input
          type="text"
          autofocus
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={maxLength}
          value={text.value}
          aria-invalid={refusal.value !== undefined}
          aria-describedby={notes}
          onFocus={({ currentTarget }) => text.value === initial && currentTarget.select()}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
            refusal.value = undefined;
          }}
        />
      </label>
      <div id={notes} class="ask-notes">
        {hint && <p class="muted">{t(hint)}</p>}
        {refusal.value && (
          <p class="callout warning" role="alert">
            {t(refusal.value)}
          </p>
        )}
      </div>
      {children}
      <div class="row ask-buttons">
        <Button label={CANCEL} onClick={closeDialog} />
        <Button label={action} look="primary" type="submit" />
      </div>
    </form>
  );
}
