// The player and the runner of the open project.

import { computed, effect, untracked } from "@preact/signals";
import { compilerLoading, firstFrameSettled } from "../../app/loading.ts";
import { notifyFailure } from "../../app/notices.ts";
import { openedFrom, project } from "../../app/open-project.ts";
import { autoRun } from "../../app/settings.ts";
import { sameFiles, type Code, type Project } from "../../project/project.ts";
import type { FramesEvent } from "../../sandbox/game-frames.ts";
import { language } from "../../ui/language.ts";
import { gameData, keepGameData, loadGameData } from "./game-data.ts";
import { forgetHang, hungLastTime, markHung, markRunning, unmark } from "./hang-marker.ts";
import { createPlayer } from "./player.ts";
import { createRunner } from "./runner.ts";

function markHealth(event: FramesEvent, { files }: Code, shown: boolean): void {
  const open = openedFrom.peek();
  if (open === undefined) return;
  if (sameFiles(files, open.starter.project.files)) forgetHang(open);
  else if (event === "running") markRunning(open, files, shown);
  else if (event !== "navigated") markHung(open, files);
}

export const player = createPlayer({
  title: { es: "Tu juego", en: "Your game" },
  holdsWhenLeft: true,
  savedData: { read: gameData, keep: keepGameData },
  onRunShortcut: (shortcut) => runner.runByShortcut(shortcut),
  onHealth: markHealth,
  onGameGone: unmark,
});

export const runner = createRunner(player, {
  onFailure(error) {
    firstFrameSettled.value = true;
    // A compiler that failed to download says so in its own place.
    if (compilerLoading.peek().state !== "failed") notifyFailure(error);
  },
});

/** The tunable constants of the newest text that built. */
export const builtConstants = computed(() => runner.built.value?.build.constants ?? []);
/** That text. The offsets of the constants hold only while the project still has it. */
export const builtFiles = computed(() => runner.built.value?.code.files);

function openInRunner(): void {
  const [open, current] = [openedFrom.peek(), project.peek()];
  if (open === undefined || current === undefined) return runner.open(undefined);
  const { starter } = open;
  const suspended = hungLastTime(open, current.files);
  runner.open({ project: current, starter, ready: loadGameData(), suspended });
}

/** A new name is no reason to touch the game. */
function differs(now: Project, before: Project | undefined): boolean {
  return now.files !== before?.files || now.assets !== before.assets || now.entry !== before.entry;
}

/** Runs the open project in `host`, and follows it. Returns the way to stop. */
export function attachOpenGame(host: HTMLElement): () => void {
  let seen: { key?: number; project?: Project; language?: string } | undefined;
  const stops = [
    player.attach(host),
    effect(() => {
      const before = seen;
      const now = (seen = {
        key: openedFrom.value?.key,
        project: project.value,
        language: language.value,
      });
      untracked(() => {
        if (before === undefined || now.key !== before.key || now.language !== before.language)
          openInRunner();
        else if (now.project !== undefined && differs(now.project, before.project))
          runner.edit(now.project);
      });
    }),
    autoRun.subscribe((on) => on && runner.catchUp()),
    player.cover.subscribe(
      (cover) => cover?.kind !== "starting" && (firstFrameSettled.value = true),
    ),
  ];
  return () => {
    runner.open(undefined);
    stops.forEach((stop) => stop());
  };
}
