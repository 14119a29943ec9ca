import { computed } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useRef } from "preact/hooks";
import { lazy } from "../app/lazy.tsx";
import { toolsWanted } from "../app/loading.ts";
import { openedFrom } from "../app/open-project.ts";
import { showPanel } from "../app/router.ts";
import { narrow } from "../app/settings.ts";
import { panel } from "../app/view.ts";
import { findTemplate } from "../catalog/games.ts";
import { player } from "../features/game/open-game.ts";
import { HandInButton } from "../features/hand-in/HandInButton.tsx";
import { MeasureButton } from "../features/lab/MeasureButton.tsx";
import type { Localized } from "../project/language.ts";
import { t } from "../ui/language.ts";

/** `code` is a tab only where the screen is too narrow to show it beside the panels. */
const PANELS = [
  "code",
  "lesson",
  "exercises",
  "tweak",
  "lab",
  "assets",
  "console",
  "inspect",
] as const;
type Panel = (typeof PANELS)[number];

const ExercisesPanel = lazy(() => import("../features/course/ExercisesPanel.tsx"));
const ArtPanel = lazy(() => import("../features/art/ArtPanel.tsx"));
const AssetsPanel = lazy(() => import("../features/assets/AssetsPanel.tsx"));

const TABS: Record<Panel, { label: Localized; Content?: FunctionComponent }> = {
  code: { label: { es: "Código", en: "Code" } },
  lesson: {
    label: { es: "Lección", en: "Lesson" },
    Content: lazy(() => import("../features/course/LessonPanel.tsx")),
  },
  exercises: {
    label: { es: "Ejercicios", en: "Exercises" },
    Content: () => <ExercisesPanel tools={{ HandIn: HandInButton, Measure: MeasureButton }} />,
  },
  tweak: {
    label: { es: "Ajustes", en: "Tweak" },
    Content: lazy(() => import("../features/tweak/TweakPanel.tsx")),
  },
  lab: {
    label: { es: "Laboratorio", en: "Lab" },
    Content: lazy(() => import("../features/lab/LabPanel.tsx")),
  },
  assets: {
    label: { es: "Recursos", en: "Assets" },
    Content: () => (
      <>
        <ArtPanel />
        <AssetsPanel />
      </>
    ),
  },
  console: {
    label: { es: "Consola", en: "Console" },
    Content: lazy(() => import("../features/console/ConsolePanel.tsx")),
  },
  inspect: {
    label: { es: "Inspector", en: "Inspector" },
    Content: lazy(() => import("../features/inspector/InspectorPanel.tsx")),
  },
};

const available = computed(() => {
  const template = findTemplate(openedFrom.value?.starter.project.template ?? "");
  const offered: Partial<Record<Panel, boolean>> = {
    code: narrow.value,
    lesson: template?.hasLesson ?? false,
    exercises: template?.hasExercises ?? false,
    lab: template?.lab !== undefined,
  };
  return PANELS.filter((name) => offered[name] ?? true);
});

const selected = computed<Panel>(() => {
  const offered = (...names: string[]): Panel | undefined =>
    available.value.find((name) => names.includes(name));
  return offered(panel.value) ?? offered("code", "lesson") ?? "console";
});

export const codeHidden = computed(() => narrow.value && selected.value !== "code");

function LogCount(): JSX.Element | null {
  const count = player.logs.kept.value.lines.length;
  return count === 0 ? null : <span class="badge">{count}</span>;
}

export function PanelTabs(): JSX.Element {
  function choose(name: Panel): void {
    showPanel(name);
    document.getElementById(`tab-${name}`)?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const names = available.value;
    const at = names.indexOf(selected.value);
    const index = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    choose(names.at(index % names.length) ?? selected.value);
  }

  return (
    <div
      class="panel-tabs"
      role="tablist"
      aria-label={t({ es: "Paneles", en: "Panels" })}
      onKeyDown={onKeyDown}
    >
      {openedFrom.value &&
        available.value.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === selected.value}
            aria-controls={`panel-${name}`}
            tabIndex={name === selected.value ? 0 : -1}
            onClick={() => choose(name)}
          >
            {t(TABS[name].label)}
            {name === "console" && <LogCount />}
          </button>
        ))}
    </div>
  );
}

/** A panel stays mounted once it has been opened, and so keeps its scroll and its fields. */
function OpenPanels(): JSX.Element {
  const opened = useRef(new Set<Panel>());
  opened.current.add(selected.value);
  return (
    <>
      {available.value.map((name) => {
        const { Content } = TABS[name];
        return (
          Content && (
            <div
              key={name}
              id={`panel-${name}`}
              class="panel"
              role="tabpanel"
              tabIndex={0}
              aria-labelledby={`tab-${name}`}
              hidden={name !== selected.value}
            >
              {opened.current.has(name) && toolsWanted.value && <Content />}
            </div>
          )
        );
      })}
    </>
  );
}

export function Panels(): JSX.Element {
  const open = openedFrom.value;
  return <div class="panels">{open && <OpenPanels key={open.key} />}</div>;
}
