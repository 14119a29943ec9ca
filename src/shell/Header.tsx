import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { addressOf } from "../app/address.ts";
import { Link } from "../app/Link.tsx";
import { chooseLanguage } from "../app/router.ts";
import { editorKind, TEXT_SIZES, textSize, themeChoice } from "../app/settings.ts";
import { editorWasLoaded } from "../features/code/editing.ts";
import type { Localized } from "../project/language.ts";
import { language, t } from "../ui/language.ts";
import { Menu } from "../ui/Menu.tsx";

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

function Settings(): JSX.Element {
  return (
    <Menu label={{ es: "Preferencias", en: "Settings" }} icon="settings">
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
    </Menu>
  );
}

function LanguageButton(): JSX.Element {
  const other = language.value === "es" ? "en" : "es";
  const name = { es: "Español", en: "English" }[other];
  return (
    <button
      type="button"
      class="button quiet language"
      lang={other}
      translate={false}
      onClick={() => chooseLanguage(other, editorWasLoaded())}
    >
      <span class="wide-only">{name}</span>
      <span class="narrow-only">{other.toUpperCase()}</span>
    </button>
  );
}

/** The bar over every view. Its children stand between the name and the settings. */
export function Header({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="top-bar">
      <Link href={addressOf()} class="brand">
        <img src="icon.svg" alt="" width={28} height={28} />
        <span translate={false}>Recreo</span>
      </Link>
      <div class="top-bar-middle">{children}</div>
      <LanguageButton />
      <Settings />
    </header>
  );
}
