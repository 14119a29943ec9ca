import type { JSX } from "preact";
import type { Localized } from "../project/language.ts";
import { t } from "./language.ts";

export type Option = [value: string, text: string];

interface SelectProps {
  label: Localized;
  value: string;
  options: Option[];
  choose(value: string): void;
  testId?: string;
}

export function Select({ label, value, options, choose, testId }: SelectProps): JSX.Element {
  return (
    <label class="field">
      {t(label)}
      <select
        value={value}
        data-testid={testId}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
