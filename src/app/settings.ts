import { computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { preferredEditorKind } from "../editor/create.ts";
import type { Appearance, EditorKind } from "../editor/editor.ts";
import { LANGUAGES, type Language } from "../project/language.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import { language } from "../ui/language.ts";

/** A setting that is kept once the user changes it. `parse` gives undefined for a bad value. */
function setting<Value>(
  key: string,
  fallback: Value,
  parse: (text: string) => Value | undefined,
): Signal<Value> {
  const kept = readLocal(key);
  const value = signal((kept === null ? undefined : parse(kept)) ?? fallback);
  let untouched = true;
  value.subscribe((now) => {
    if (!untouched) writeLocal(key, String(now));
    untouched = false;
  });
  return value;
}

function choice<Value>(key: string, fallback: Value, all: readonly Value[]): Signal<Value> {
  return setting(key, fallback, (text) => all.find((option) => String(option) === text));
}

function share(key: string): Signal<number | undefined> {
  return setting<number | undefined>(key, undefined, (text) =>
    +text > 0 && +text < 100 ? +text : undefined,
  );
}

function asLanguage(tag: string | null): Language | undefined {
  return LANGUAGES.find((code) => tag?.toLowerCase().split("-")[0] === code);
}

export const TEXT_SIZES = [90, 100, 115, 130, 150, 175, 200];
const CODE_FONT_SIZE = 14;
const NARROW_EM = 60;
const THREE_COLUMNS_EM = 78;

export const themeChoice = choice("theme", "system", ["system", "light", "dark"] as const);
export const textSize = choice("text-size", 100, TEXT_SIZES);
export const autoRun = choice("auto-run", true, [true, false]);
export const muted = choice("muted", false, [true, false]);
export const editorKind = choice<EditorKind>("editor", preferredEditorKind(), [
  "monaco",
  "codemirror",
]);
/** Where the student has dragged each divider, in percent. Until then, the stylesheet places it. */
export const guideShare = share("guide-share");
export const editorShare = share("editor-share");
export const gameShare = share("game-share");

function mediaSignal(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

/** A media query's em does not follow the page's text size, so each size has its own query. */
function widthSignal(limit: "min" | "max", ems: number): ReadonlySignal<boolean> {
  const bySize = new Map(
    TEXT_SIZES.map((size) => [size, mediaSignal(`(${limit}-width: ${(ems * size) / 100}em)`)]),
  );
  return computed(() => bySize.get(textSize.value)?.value ?? false);
}

/** Too narrow for code, game and panel at once. The stylesheet follows this through a class. */
export const narrow = widthSignal("max", NARROW_EM);
/** Wide enough for the guide to have a column beside the code and the game. */
export const roomForGuide = widthSignal("min", THREE_COLUMNS_EM);

const systemIsDark = mediaSignal("(prefers-color-scheme: dark)");

export const appearance = computed<Appearance>(() => {
  const system = systemIsDark.value ? "dark" : "light";
  return {
    theme: themeChoice.value === "system" ? system : themeChoice.value,
    fontSize: Math.round((CODE_FONT_SIZE * textSize.value) / 100),
  };
});

export function applySettingsToPage(): void {
  language.value =
    asLanguage(new URLSearchParams(location.search).get("lang")) ??
    asLanguage(readLocal("language")) ??
    navigator.languages.map(asLanguage).find(Boolean) ??
    "en";
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    root.dataset.theme = appearance.value.theme;
    root.style.fontSize = `${textSize.value}%`;
  });
}
