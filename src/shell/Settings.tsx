import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { editorKind, TEXT_SIZES, textSize, themeChoice } from "../app/settings.ts";
import type { Localized } from "../project/language.ts";
import { t } from "../ui/language.ts";

interface ChoiceProps<Value> {
  label: Localized;
  setting: Signal<Value>;
  options: [Value, Localized][];
}

function Choice<Value>({ label, setting, options }: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      {t(label)}
      <select
        value={String(setting.value)}
        onChange={({ currentTarget }) => {
          setting.value = options[currentTarget.selectedIndex]?.[0] ?? setting.value;
        }}
      >
        {options.map(([value, text]) => (
          <option key={String(value)} value={String(value)}>
            {t(text)}
          </option>
        ))}
      </select>
    </label>
  );
}

export default function Settings(): JSX.Element {
  return (
    <>
      <Choice
        label={{ es: "Tema", en: "Theme" }}
        setting={themeChoice}
        options={[
          ["system", { es: "Como el sistema", en: "As the system" }],
          ["light", { es: "Claro", en: "Light" }],
          ["dark", { es: "Oscuro", en: "Dark" }],
        ]}
      />
      <Choice
        label={{ es: "Tamaño del texto", en: "Text size" }}
        setting={textSize}
        options={TEXT_SIZES.map((size) => [size, { es: `${size} %`, en: `${size} %` }])}
      />
      <Choice
        label={{ es: "Editor", en: "Editor" }}
        setting={editorKind}
        options={[
          ["monaco", { es: "Completo (con teclado)", en: "Full (for a keyboard)" }],
          ["codemirror", { es: "Táctil", en: "Touch" }],
        ]}
      />
    </>
  );
}
