// Edit → build → run. Each change to the project gets a revision; older results are dropped.

import { effect, untracked } from "@preact/signals";
import {
  asBuilt,
  buildFrom,
  loadCompiler,
  revalue,
  type Built,
  type Outcome,
} from "../../app/compiling.ts";
import { notifyFailure } from "../../app/notices.ts";
import { autoRun, language } from "../../app/settings.ts";
import {
  builtConstants,
  builtFiles,
  compilerLoading,
  cover,
  firstFrameSettled,
  project,
  runStatus,
  session,
} from "../../app/state.ts";
import type { Code, Project } from "../../project/project.ts";
import type { RunShortcut } from "../../protocol/shortcut.ts";
import { buildProblems, characterProblems, clearProblems, foundIn } from "../code/problems.ts";
import { keepCaret, noteRunPressed } from "./focus.ts";
import { gameDataLoaded, loadGameData } from "./game-data.ts";
import { hungLastTime } from "./hang-marker.ts";
import { HEAD_START_MS, PAUSE_MS } from "./pace.ts";
import {
  attachPlayer,
  hasGame,
  launchGame,
  resetPlayer,
  stopGame,
  tuneGame,
  type Launch,
} from "./player.ts";

let revision = 0;
/** The newest text that built. */
let lastBuilt: Built | undefined;
let building: { code: Code; outcome: Promise<Outcome> } | undefined;
let compilerBusy = 0;
let timers: number[] = [];
/** What to do once a compiler that failed to download has arrived. */
let owed: Launch["cause"] | undefined;

/** The build of any code of the open project. The newest one is remembered. */
export function buildOf(code: Code): Promise<Outcome> {
  if (building?.code.files === code.files && building.code.entry === code.entry) {
    return building.outcome;
  }
  const starter = session.peek()?.starter;
  const ready = starter && asBuilt(starter.project, starter.build);
  const outcome = buildFrom([lastBuilt, ready], code);
  const attempt = (building = { code, outcome });
  compilerBusy += 1;
  outcome
    .catch(() => building === attempt && (building = undefined))
    .finally(() => (compilerBusy -= 1));
  return outcome;
}

function remember(built: Built | undefined): void {
  lastBuilt = built;
  builtConstants.value = built?.build.constants ?? [];
  builtFiles.value = built?.code.files;
}

function nextRevision(): number {
  timers.forEach(clearTimeout);
  timers = [];
  return ++revision;
}

function runsByItself(): boolean {
  const kind = cover.peek()?.kind;
  return autoRun.peek() && kind !== "stopped" && kind !== "suspended";
}

async function findOddCharacters(current: Project, mine: number): Promise<void> {
  const suspect = Object.values(current.files).some((text) => /[^\S \t\r\n]|\u200b/.test(text));
  const found = suspect
    ? (await import("../../compiler/explain/describe.ts")).findOddCharacters(current.files)
    : [];
  if (mine === revision) characterProblems.value = foundIn(current.files, found);
}

async function buildAndRun(cause: Launch["cause"], mine: number): Promise<void> {
  const current = project.peek();
  if (current === undefined) return;
  let outcome: Outcome;
  try {
    [outcome] = await Promise.all([buildOf(current), gameDataLoaded()]);
  } catch (error) {
    owed = cause;
    firstFrameSettled.value = true;
    if (mine === revision && compilerLoading.peek().state !== "failed") notifyFailure(error);
    return;
  }
  if (mine !== revision) return;
  owed = undefined;
  buildProblems.value = outcome.ok ? [] : foundIn(current.files, outcome.problems);
  findOddCharacters(current, mine).catch(notifyFailure);
  if (outcome.ok) remember(outcome.built);

  if (cause === "edit" && !runsByItself()) {
    if (hasGame()) runStatus.value = { kind: "waiting-for-run" };
  } else if (outcome.ok) {
    launchGame({ built: outcome.built, project: current, cause });
  } else if (hasGame()) {
    runStatus.value = { kind: "last-good" };
  } else {
    stopGame({ kind: "unbuilt" });
  }
}

function onEdit(current: Project): void {
  const mine = nextRevision();
  keepCaret();
  const after = (ms: number, work: () => void): void => {
    if (mine === revision) timers.push(window.setTimeout(work, ms));
  };
  const reload = (): void => after(PAUSE_MS, () => void buildAndRun("edit", mine));

  const tuned = lastBuilt && revalue(lastBuilt, current);
  if (tuned !== undefined) remember(tuned);
  if (tuned !== undefined && runsByItself()) {
    buildProblems.value = [];
    return tuneGame(tuned, current, mine, reload);
  }
  after(HEAD_START_MS, () => compilerBusy === 0 && buildOf(current).catch(() => undefined));
  reload();
}

function onOpen(): void {
  const mine = nextRevision();
  const open = session.peek();
  building = owed = undefined;
  remember(undefined);
  resetPlayer();
  clearProblems();
  if (open === undefined) return;
  loadGameData();
  const suspended = hungLastTime(open);
  if (suspended) stopGame({ kind: "suspended" });
  // Suspended code is still built, for its problems and its constants.
  void buildAndRun(suspended ? "edit" : "open", mine);
}

/** Starts the game from its first scene, with the current code. */
export function run(): void {
  noteRunPressed();
  if (!hasGame()) cover.value = { kind: "starting" };
  void buildAndRun("run", nextRevision());
}

export function runByShortcut(shortcut: RunShortcut): void {
  run();
  if (shortcut === "save") keepCaret();
}

export function stop(): void {
  nextRevision();
  stopGame({ kind: "stopped" });
}

export function retryCompiler(): void {
  if (owed === undefined) loadCompiler().catch(() => undefined);
  else void buildAndRun(owed, nextRevision());
}

/** Runs the open project in `host`, and follows it. Returns the way to stop. */
export function attachRunner(host: HTMLElement): () => void {
  const detach = attachPlayer(host, {
    run,
    isCurrent: (built) => built.origin === lastBuilt?.origin && buildProblems.peek().length === 0,
  });
  let seen: { key?: number; project?: Project; language?: string } | undefined;
  const stopFollowing = effect(() => {
    const before = seen;
    const now = (seen = {
      key: session.value?.key,
      project: project.value,
      language: language.value,
    });
    untracked(() => {
      if (before === undefined || now.key !== before.key || now.language !== before.language)
        onOpen();
      else if (now.project !== undefined && differs(now.project, before.project))
        onEdit(now.project);
    });
  });
  const stopWaiting = autoRun.subscribe((on) => {
    if (on && runStatus.peek()?.kind === "waiting-for-run")
      void buildAndRun("edit", nextRevision());
  });
  return () => {
    nextRevision();
    stopFollowing();
    stopWaiting();
    detach();
  };
}

/** A new name is no reason to touch the game. */
function differs(now: Project, before: Project | undefined): boolean {
  return now.files !== before?.files || now.assets !== before.assets || now.entry !== before.entry;
}
