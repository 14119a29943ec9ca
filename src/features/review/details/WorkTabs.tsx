import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Localized } from "../../../project/language.ts";
import { t } from "../../../ui/language.ts";
import "./details.css";

const TABS = ["steps", "changes", "game"] as const;
export type Tab = (typeof TABS)[number];

const TAB_LABELS: Record<Tab, Localized> = {
  steps: { es: "Pasos y respuestas", en: "Steps and answers" },
  changes: { es: "Cambios", en: "Changes" },
  game: { es: "Jugar", en: "Play" },
};

export function WorkTabs({ chosen }: { chosen: Signal<Tab> }): JSX.Element {
  const tab = chosen.value;
  function onKeyDown(event: KeyboardEvent): void {
    const at = TABS.indexOf(tab);
    const index = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    const next = TABS.at(index % TABS.length) ?? tab;
    chosen.value = next;
    document.getElementById(`review-tab-${next}`)?.focus();
  }
  return (
    <div class="panel-tabs" role="tablist" onKeyDown={onKeyDown}>
      {TABS.map((name) => (
        <button
          key={name}
          id={`review-tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === tab}
          aria-controls="review-panel"
          tabIndex={name === tab ? 0 : -1}
          onClick={() => (chosen.value = name)}
        >
          {t(TAB_LABELS[name])}
        </button>
      ))}
    </div>
  );
}

export function WorkPanel({
  tab,
  children,
}: {
  tab: Tab;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div
      id="review-panel"
      class="review-panel"
      role="tabpanel"
      tabIndex={0}
      aria-labelledby={`review-tab-${tab}`}
    >
      {children}
    </div>
  );
}
