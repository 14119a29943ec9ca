import type { ComponentChildren, JSX } from "preact";
import { addressOf } from "../app/address.ts";
import { lazy } from "../app/lazy.tsx";
import { Link } from "../app/Link.tsx";
import { useFetchAhead } from "../app/loading.ts";
import { chooseLanguage } from "../app/router.ts";
import { editorWasLoaded } from "../features/code/editing.ts";
import { language } from "../ui/language.ts";
import { Menu } from "../ui/Menu.tsx";

const loadSettings = (): Promise<typeof import("./Settings.tsx")> => import("./Settings.tsx");
const Settings = lazy(loadSettings);

function SettingsMenu(): JSX.Element {
  // Fetched ahead, so that the menu opens at once. A failure is told when it is opened.
  useFetchAhead(loadSettings);
  return (
    <Menu label={{ es: "Preferencias", en: "Settings" }} icon="settings">
      <Settings />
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
      <SettingsMenu />
    </header>
  );
}
