import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Localized } from "../project/language.ts";
import { t } from "./language.ts";

interface SwitchProps {
  label: Localized;
  value: Signal<boolean>;
}

export function Switch({ label, value }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={value.value}
        onChange={(event) => (value.value = event.currentTarget.checked)}
      />
      <span>{t(label)}</span>
    </label>
  );
}
