// Edit → build → run. Each change to the project gets a revision; older results are dropped.

import { signal, type ReadonlySignal } from "@preact/signals";
import {
  buildFrom,
  loadCompiler,
  revalue,
  type BuildResult,
  type Built,
} from "../../app/compiling.ts";
import { autoRun } from "../../app/settings.ts";
import type { Starter } from "../../catalog/games.ts";
import { touchKeysFor } from "../../catalog/touch-keys.ts";
import { foundIn, type FoundProblem } from "../../project/problem.ts";
import type { Code, Project } from "../../project/project.ts";
import type { RunShortcut } from "../../protocol/shortcut.ts";
import { language } from "../../ui/language.ts";
import { keepCaret, noteRunPressed } from "./focus.ts";
import { HEAD_START_MS, PAUSE_MS } from "./pace.ts";
import type { Player } from "./player.ts";
import type { Launch } from "./running.ts";

export interface RunnerOptions {
  build?: typeof buildFrom;
  /** This browser failed, not the code: the compiler could not be downloaded, say. */
  onFailure(error: unknown): void;
}

export interface Opening {
  project: Project;
  starter: Starter;
  /** The game starts once this has settled. */
  ready?: Promise<void>;
  /** It is built, for its problems and its constants, and waits for Run. */
  suspended?: boolean;
}

export interface Runner {
  /** The newest text that built. */
  built: ReadonlySignal<Built | undefined>;
  buildProblems: ReadonlySignal<FoundProblem[]>;
  /** Characters from word processors that the compiler lets through. */
  characterProblems: ReadonlySignal<FoundProblem[]>;
  /** Forgets the last project, and starts this one if there is one. */
  open(opening: Opening | undefined): void;
  edit(project: Project): void;
  /** Starts the game from its first scene, with the current code. */
  run(): void;
  runByShortcut(shortcut: RunShortcut): void;
  /** Runs the edits that were made with auto-run off. */
  catchUp(): void;
  stop(): void;
  retryCompiler(): void;
  /** The build of any code of the project. The newest one is remembered. */
  buildOf(code: Code): Promise<BuildResult>;
}

async function oddCharactersIn({ files }: Project): Promise<FoundProblem[]> {
  if (!Object.values(files).some((text) => /[^\S \t\r\n]|\u200b/.test(text))) return [];
  const { findOddCharacters } = await import("../../compiler/explain/describe.ts");
  return foundIn(files, findOddCharacters(files));
}

export function createRunner(
  player: Player,
  { build = buildFrom, onFailure }: RunnerOptions,
): Runner {
  const built = signal<Built | undefined>(undefined);
  const buildProblems = signal<FoundProblem[]>([]);
  const characterProblems = signal<FoundProblem[]>([]);

  let opened: Opening | undefined;
  let revision = 0;
  let handled = 0;
  let building: { code: Code; result: Promise<BuildResult> } | undefined;
  let compilerBusy = 0;
  let timers: number[] = [];
  /** What to do once a compiler that failed to download has arrived. */
  let owed: Launch["cause"] | undefined;

  function buildOf(code: Code): Promise<BuildResult> {
    if (building?.code.files === code.files && building.code.entry === code.entry) {
      return building.result;
    }
    const starter = opened && { code: opened.starter.project, build: opened.starter.build };
    const result = build([built.peek(), starter], code);
    const attempt = (building = { code, result });
    compilerBusy += 1;
    result
      .catch(() => building === attempt && (building = undefined))
      .finally(() => (compilerBusy -= 1));
    return result;
  }

  function nextRevision(): number {
    timers.forEach(clearTimeout);
    timers = [];
    return ++revision;
  }

  function runsByItself(): boolean {
    const kind = player.cover.peek()?.kind;
    return autoRun.peek() && kind !== "stopped" && kind !== "suspended";
  }

  async function buildAndRun(cause: Launch["cause"], mine: number, asked = false): Promise<void> {
    if (opened === undefined) return;
    const { project, ready } = opened;
    let result: BuildResult;
    let touchKeys: Launch["touchKeys"];
    try {
      [result, touchKeys] = await Promise.all([
        buildOf(project),
        touchKeysFor(project, language.peek()),
        ready,
      ]);
    } catch (error) {
      owed = cause;
      if (mine === revision) onFailure(error);
      return;
    }
    if (mine !== revision || mine === handled) return;
    handled = mine;
    owed = undefined;
    buildProblems.value = result.ok ? [] : foundIn(project.files, result.problems);
    oddCharactersIn(project).then(
      (found) => mine === revision && (characterProblems.value = found),
      onFailure,
    );
    if (result.ok) built.value = result.built;

    if (cause === "edit" && !asked && !runsByItself()) {
      if (player.hasGame()) player.status.value = { kind: "waiting-for-run" };
    } else if (result.ok) {
      player.launch({ built: result.built, project, cause, touchKeys });
    } else if (player.hasGame()) {
      player.status.value = { kind: "last-good" };
    } else {
      player.stop({ kind: "unbuilt" });
    }
  }

  function edit(project: Project): void {
    opened &&= { ...opened, project };
    const mine = nextRevision();
    keepCaret();
    const after = (ms: number, work: () => void): void => {
      if (mine === revision) timers.push(window.setTimeout(work, ms));
    };
    const reload = (): void => after(PAUSE_MS, () => void buildAndRun("edit", mine));

    const last = built.peek();
    const tuned = last && revalue(last, project);
    if (tuned !== undefined) built.value = tuned;
    if (tuned !== undefined && runsByItself()) {
      buildProblems.value = [];
      return player.tune({ built: tuned, project }, reload);
    }
    // Code that builds need not wait for the pause: only its mistakes would come too early.
    async function tryEarly(): Promise<void> {
      const result = await buildOf(project).catch(() => undefined);
      if (result?.ok && mine === revision) void buildAndRun("edit", mine);
    }
    after(HEAD_START_MS, () => compilerBusy === 0 && tryEarly());
    reload();
  }

  function open(opening: Opening | undefined): void {
    const mine = nextRevision();
    opened = opening;
    building = owed = built.value = undefined;
    buildProblems.value = characterProblems.value = [];
    player.reset();
    if (opening?.suspended) player.stop({ kind: "suspended" });
    void buildAndRun(opening?.suspended ? "edit" : "open", mine);
  }

  function run(): void {
    noteRunPressed();
    if (!player.hasGame()) player.cover.value = { kind: "starting" };
    void buildAndRun("run", nextRevision());
  }

  return {
    ...{ built, buildProblems, characterProblems, open, edit, run, buildOf },
    runByShortcut(shortcut) {
      const kind = player.cover.peek()?.kind;
      if (shortcut === "run" || (kind !== undefined && kind !== "crashed")) run();
      else void buildAndRun("edit", nextRevision(), true);
      if (shortcut === "save") keepCaret();
    },
    catchUp() {
      if (player.status.peek()?.kind === "waiting-for-run")
        void buildAndRun("edit", nextRevision());
    },
    stop() {
      nextRevision();
      player.stop({ kind: "stopped" });
    },
    retryCompiler() {
      if (owed === undefined) loadCompiler().catch(() => undefined);
      else void buildAndRun(owed, nextRevision());
    },
  };
}
