import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { lazy, showDialog } from "../app/lazy.tsx";
import { toolsWanted } from "../app/loading.ts";
import { Notices } from "../app/Notices.tsx";
import { notifyFailure } from "../app/notices.ts";
import { openedFrom, project, saveState } from "../app/open-project.ts";
import { editorShare, gameShare, guideShare, narrow } from "../app/settings.ts";
import { titleOf } from "../app/title.ts";
import { view } from "../app/view.ts";
import { EditorPane } from "../features/code/EditorPane.tsx";
import { ProblemList } from "../features/code/ProblemList.tsx";
import { FileActions, FileTabs } from "../features/files/FileTabs.tsx";
import { GamePane } from "../features/game/GamePane.tsx";
import { runner } from "../features/game/open-game.ts";
import { HandInButton } from "../features/hand-in/HandInButton.tsx";
import { OfflineStatus } from "../features/offline/OfflineStatus.tsx";
import { ReplayOverlay } from "../features/replay/ReplayOverlay.tsx";
import { WhatIf } from "../features/what-if/WhatIf.tsx";
import { ownerOf } from "../formats/exercise/ids.ts";
import { runShortcutOf } from "../protocol/shortcut.ts";
import { Button } from "../ui/Button.tsx";
import { openDialog } from "../ui/open-dialog.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../ui/language.ts";
import { Splitter } from "../ui/Splitter.tsx";
import { Guide } from "./Guide.tsx";
import { Header } from "./Header.tsx";
import { codeHidden, guide, guideFolded, tools } from "./panel-choice.ts";
import { Panels } from "./Panels.tsx";
import { ProjectMenu } from "./ProjectMenu.tsx";

const Timeline = lazy(() => import("../features/timeline/Timeline.tsx"));
const TimelinePreview = lazy(() => import("../features/timeline/Preview.tsx"));

const SAVE_TEXTS = {
  saving: { es: "Guardando…", en: "Saving…" },
  saved: { es: "Guardado", en: "Saved" },
  "not-saved": { es: "Sin guardar", en: "Not saved" },
};

function SaveStatus(): JSX.Element | null {
  const state = saveState.value;
  if (openedFrom.value?.link !== undefined) {
    return <span class="save-status">{t({ es: "Juego compartido", en: "Shared game" })}</span>;
  }
  return state === "untouched" ? null : (
    <span class="save-status" data-save={state}>
      <Icon name={state === "not-saved" ? "warning" : "check"} />
      <span class={state === "not-saved" ? "" : "wide-only"}>{t(SAVE_TEXTS[state])}</span>
    </span>
  );
}

function Title(): JSX.Element {
  return <h1 class="project-title">{project.value ? titleOf(project.value) : "Recreo"}</h1>;
}

function WorkbenchHeader({ playOnly }: { playOnly: boolean }): JSX.Element {
  // A teacher who pressed Share here would send the class the solution.
  const authoring = (ownerOf(openedFrom.value?.id)?.role ?? "work") !== "work";
  return (
    <Header>
      <Title />
      {!playOnly && <SaveStatus />}
      <span class="spacer" />
      {playOnly ? (
        <Button
          label={{ es: "Ver el código", en: "See the code" }}
          icon="code"
          showLabel="wide"
          onClick={() => (view.value = { kind: "workbench", playOnly: false })}
        />
      ) : (
        <>
          <ProjectMenu />
          {!authoring && (
            <Button
              label={{ es: "Compartir", en: "Share" }}
              icon="share"
              showLabel="wide"
              data-testid="share"
              disabled={openedFrom.value === undefined}
              onClick={() => showDialog(import("../features/share/ShareDialog.tsx"))}
            />
          )}
          {openedFrom.value && !authoring && <HandInButton />}
        </>
      )}
    </Header>
  );
}

function editArt(file: string, offset: number): void {
  import("../features/art/commands.tsx").then((art) => art.editArtAt(file, offset), notifyFailure);
}

function runOnShortcut(event: KeyboardEvent): void {
  const shortcut = runShortcutOf(event);
  if (shortcut === undefined || event.defaultPrevented) return;
  event.preventDefault();
  if (openDialog.peek() === undefined && !event.repeat) runner.runByShortcut(shortcut);
}

const sized = (share: number | undefined, unit: string): string | undefined =>
  share === undefined ? undefined : `${share}${unit}`;

/** One tree for every layout: a game frame that moved in the page would start again. */
export function Workbench({ playOnly }: { playOnly: boolean }): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", runOnShortcut);
    return () => removeEventListener("keydown", runOnShortcut);
  }, []);
  const split = !playOnly && !narrow.value;
  const side = playOnly ? undefined : guide.value;
  const classes = [
    playOnly && "play-only",
    codeHidden.value && "code-hidden",
    side && (guideFolded.value ? "guide-folded" : "with-guide"),
  ];
  return (
    <>
      <WorkbenchHeader playOnly={playOnly} />
      <main
        class={["workbench", ...classes].filter(Boolean).join(" ")}
        style={{
          "--guide-share": sized(guideShare.value, "vw"),
          "--editor-share": sized(editorShare.value, "vw"),
          "--game-share": sized(gameShare.value, "%"),
        }}
      >
        {side && <Guide group={side} />}
        {!playOnly && (
          <EditorPane
            fileTabs={<FileTabs />}
            fileActions={<FileActions />}
            status={<OfflineStatus />}
            editArt={editArt}
          />
        )}
        {split && (
          <Splitter
            axis="x"
            share={editorShare}
            label={{ es: "Ancho del editor", en: "Width of the editor" }}
          />
        )}
        <GamePane playOnly={playOnly} timeline={toolsWanted.value && <Timeline />}>
          {!playOnly && toolsWanted.value && <TimelinePreview />}
          <WhatIf />
          <ReplayOverlay />
        </GamePane>
        {split && (
          <Splitter
            axis="y"
            share={gameShare}
            label={{ es: "Alto del juego", en: "Height of the game" }}
          />
        )}
        {!playOnly && tools.value && (
          <Panels group={tools.value} label={{ es: "Paneles", en: "Panels" }} />
        )}
        {!playOnly && <Notices />}
        {!playOnly && <ProblemList />}
      </main>
    </>
  );
}
