import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lazy, showDialog } from "../app/lazy.tsx";
import { toolsWanted } from "../app/loading.ts";
import { openedFrom } from "../app/open-project.ts";
import { showPanel } from "../app/router.ts";
import { player } from "../features/game/open-game.ts";
import { MeasureButton } from "../features/lab/MeasureButton.tsx";
import { ownerOf } from "../formats/exercise/ids.ts";
import type { Localized } from "../project/language.ts";
import { Button } from "../ui/Button.tsx";
import { t } from "../ui/language.ts";
import { Menu } from "../ui/Menu.tsx";
import type { Panel, PanelGroup } from "./panel-choice.ts";

/** A longer row shows its first tabs and the selected one, and has the others in a menu. */
const MAX_TABS = 5;
const FIRST_TABS = 3;

const ExercisesPanel = lazy(() => import("../features/course/ExercisesPanel.tsx"));
const OwnPanel = lazy(() => import("../features/own-exercises/OwnPanel.tsx"));
const AssignmentBar = lazy(() => import("../features/assignments/AssignmentBar.tsx"));
const ArtPanel = lazy(() => import("../features/art/ArtPanel.tsx"));
const AssetsPanel = lazy(() => import("../features/assets/AssetsPanel.tsx"));

const handIn = (): void => showDialog(import("../features/hand-in/HandInDialog.tsx"));

const TABS: Record<Panel, { label: Localized; Content?: FunctionComponent }> = {
  code: { label: { es: "Código", en: "Code" } },
  lesson: {
    label: { es: "Lección", en: "Lesson" },
    Content: lazy(() => import("../features/course/LessonPanel.tsx")),
  },
  exercises: {
    label: { es: "Ejercicios", en: "Exercises" },
    Content: () => (
      <>
        <AssignmentBar />
        {ownerOf(openedFrom.value?.id) ? (
          <OwnPanel handIn={handIn} />
        ) : (
          <ExercisesPanel tools={{ handIn, Measure: MeasureButton }} />
        )}
      </>
    ),
  },
  lab: {
    label: { es: "Laboratorio", en: "Lab" },
    Content: lazy(() => import("../features/lab/LabPanel.tsx")),
  },
  console: {
    label: { es: "Consola", en: "Console" },
    Content: lazy(() => import("../features/console/ConsolePanel.tsx")),
  },
  tweak: {
    label: { es: "Valores", en: "Tweak" },
    Content: lazy(() => import("../features/tweak/TweakPanel.tsx")),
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
  inspect: {
    label: { es: "Inspector", en: "Inspector" },
    Content: lazy(() => import("../features/inspector/InspectorPanel.tsx")),
  },
  reference: {
    label: { es: "Referencia", en: "Reference" },
    Content: lazy(() => import("../features/reference/ReferencePanel.tsx")),
  },
};

function LogCount(): JSX.Element | null {
  const count = player.logs.kept.value.lines.length;
  return count === 0 ? null : <span class="badge">{count}</span>;
}

function focusTab(name: Panel): void {
  document.getElementById(`tab-${name}`)?.focus();
}

interface TabsProps {
  group: PanelGroup;
  label: Localized;
  /** Stands at the end of the row. */
  children?: ComponentChildren;
}

function Tabs({ group: { names, selected }, label, children }: TabsProps): JSX.Element {
  const shown = names.filter(
    (name, index) => names.length <= MAX_TABS || index < FIRST_TABS || name === selected,
  );
  const others = names.filter((name) => !shown.includes(name));
  const keyboardFollows = useRef(false);
  useLayoutEffect(() => {
    if (keyboardFollows.current || document.activeElement?.closest(".panel[hidden]"))
      focusTab(selected);
    keyboardFollows.current = false;
  }, [selected]);

  function choose(name: Panel): void {
    keyboardFollows.current = name !== selected;
    showPanel(name);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const at = names.indexOf(selected);
    const index = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    choose(names.at(index % names.length) ?? selected);
  }

  return (
    <div class="panel-tabs">
      <div role="tablist" aria-label={t(label)} onKeyDown={onKeyDown}>
        {shown.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === selected}
            aria-controls={`panel-${name}`}
            tabIndex={name === selected ? 0 : -1}
            onClick={() => choose(name)}
          >
            {t(TABS[name].label)}
            {name === "console" && <LogCount />}
          </button>
        ))}
      </div>
      {others.length > 0 && (
        <Menu label={{ es: "Más paneles", en: "More panels" }} icon="more">
          {others.map((name) => (
            <Button
              key={name}
              label={TABS[name].label}
              data-panel={name}
              onClick={() => choose(name)}
            />
          ))}
        </Menu>
      )}
      {children}
    </div>
  );
}

/** A panel stays mounted once it has been opened, and so keeps its scroll and its fields. */
function OpenPanels({ names, selected }: PanelGroup): JSX.Element {
  const opened = useRef(new Set<Panel>());
  opened.current.add(selected);
  return (
    <div class="panels">
      {names.map((name) => {
        const { Content } = TABS[name];
        return (
          Content && (
            <div
              key={name}
              id={`panel-${name}`}
              class="panel"
              role="tabpanel"
              tabIndex={0}
              aria-label={t(TABS[name].label)}
              hidden={name !== selected}
            >
              {opened.current.has(name) && toolsWanted.value && <Content />}
            </div>
          )
        );
      })}
    </div>
  );
}

/** A row of tabs, and the panel that it has selected. */
export function Panels(props: TabsProps): JSX.Element | null {
  const open = openedFrom.value;
  return open === undefined ? null : (
    <>
      <Tabs {...props} />
      <OpenPanels key={open.key} {...props.group} />
    </>
  );
}
