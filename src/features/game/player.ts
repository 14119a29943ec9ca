// Runs builds in the stage's frames, and keeps the player's place from one to the next.

import { batch, effect } from "@preact/signals";
import type { Built } from "../../app/compiling.ts";
import { problemOf } from "../../app/faults.ts";
import { language, muted, t } from "../../app/settings.ts";
import {
  autopilot,
  cover,
  firstFrameSettled,
  motion,
  runStatus,
  session,
  slowMotion,
  type Cover,
  type RunStatus,
} from "../../app/state.ts";
import type { Problem } from "../../project/problem.ts";
import { sameFiles, type Project } from "../../project/project.ts";
import { programOf } from "../../protocol/build.ts";
import type { Fault } from "../../protocol/fault.ts";
import type { Bookmark, Controls, FromGame } from "../../protocol/game.ts";
import { createStage, type GameFrame, type Stage, type StageEvent } from "../../sandbox/stage.ts";
import { foundIn, runProblems } from "../code/problems.ts";
import { autopilotStuck, steerAutopilot } from "./autopilot.ts";
import { stillWaitingForGame } from "./focus.ts";
import { gameData, keepGameData } from "./game-data.ts";
import { forgetHang, markAnswering, markSilent, unmark } from "./hang-marker.ts";
import { addLogs, clearLogs } from "./logs.ts";

const SLOW_SPEED = 0.25;
export const GAME_TITLE = { es: "Tu juego", en: "Your game" };

export interface Launch {
  built: Built;
  project: Project;
  /** `edit` keeps the player's place. `run` starts from the top and takes the keyboard. */
  cause: "open" | "edit" | "run";
  /** The scene that could not be re-entered. */
  lostScene?: string;
}

interface Running extends Launch {
  frame: GameFrame;
  bookmark?: Bookmark;
  wanted?: Bookmark;
  crashed: boolean;
  /** The tunings that the frame has not answered yet, by revision. */
  tunings: Map<number, (applied: boolean) => void>;
}

let stage: Stage | undefined;
let visible: Running | undefined;
let incoming: Running | undefined;
/** The frame with the newest code, even if it crashed before it could be shown. */
let latest: Running | undefined;
/** The place to go back to. It outlives a failed re-entry, until the student plays elsewhere. */
let place: Bookmark | undefined;
let placeIsOwed = false;
let played = false;
let runShortcut = (): void => undefined;
/** Whether a frame's lines are still the editor's lines. */
let isCurrent: (built: Built) => boolean = () => true;

function controls(): Controls {
  return { motion: motion.value, speed: slowMotion.value ? SLOW_SPEED : 1, muted: muted.value };
}

function settle(newCover: Cover | undefined, status?: RunStatus): void {
  batch(() => {
    cover.value = newCover;
    runStatus.value = status;
    firstFrameSettled.value = true;
  });
}

function statusOf({ cause, lostScene, wanted }: Running, scene?: string): RunStatus | undefined {
  if (scene !== undefined) return { kind: "reentered", scene };
  const lost = lostScene ?? wanted?.current?.name;
  if (lost !== undefined) return { kind: "fell-back", scene: lost };
  return cause === "open" ? undefined : { kind: "from-top" };
}

function show(running: Running, scene?: string): void {
  const takesKeyboard = visible?.frame.hasFocus() ?? false;
  [visible, incoming] = [running, undefined];
  running.frame.show();
  const status = statusOf(running, scene);
  // A scene that went missing may be back after the next edit.
  placeIsOwed = status?.kind === "fell-back";
  if (!placeIsOwed) place = running.bookmark;
  if (placeIsOwed && motion.peek() === "held") release();
  settle(undefined, status);
  if (takesKeyboard || (running.cause === "run" && stillWaitingForGame())) running.frame.focus();
  steerAutopilot(running.frame, running.project.template);
}

function release(): void {
  played = false;
  motion.value = "playing";
}

function describe(fault: Fault, { built, project }: Running): Promise<Problem> {
  return problemOf(fault, built.build, { ...project, files: built.code.files });
}

async function onFault(
  running: Running,
  { fault, effect }: FromGame & { type: "fault" },
): Promise<void> {
  if (effect === "reentry" && running === incoming) {
    const lostScene = running.wanted?.current?.name;
    start({ built: running.built, project: running.project, cause: "edit", lostScene }, undefined);
    const { message, place: at } = await describe(fault, running);
    const where = at === undefined ? "" : ` (${at.file}:${at.line})`;
    return addLogs([{ level: "warn", text: `${lostScene}: ${message}${where}`, count: 1 }]);
  }
  if (effect !== "none") stopAfterCrash(running);
  const problem = await describe(fault, running);
  if (running === visible && running.crashed) cover.value = { kind: "crashed", problem };
  if (running === latest && isCurrent(running.built)) {
    runProblems.value = [...runProblems.peek(), ...foundIn(running.built.code.files, [problem])];
  }
}

function stopAfterCrash(running: Running): void {
  running.crashed = true;
  if (running === incoming && visible?.crashed === false && running.cause === "edit") {
    incoming = undefined;
    running.frame.remove();
    return settle(cover.peek(), { kind: "last-good" });
  }
  if (running === incoming) {
    [visible, incoming] = [running, undefined];
    running.frame.show();
  }
  if (running === visible) settle({ kind: "crashed" });
}

function onMessage(running: Running, message: FromGame): void {
  switch (message.type) {
    case "shown":
      return running === incoming ? show(running, message.scene) : undefined;
    case "bookmark":
      running.bookmark = message.bookmark;
      if (running === visible && !placeIsOwed) place = message.bookmark;
      return;
    case "tuned":
      running.tunings.get(message.revision)?.(message.applied);
      return void running.tunings.delete(message.revision);
    case "fault":
      return void onFault(running, message);
    case "no-webgl":
      return stopGame({ kind: "no-webgl" });
    case "logs":
      return running === (incoming ?? visible) ? addLogs(message.logs, message.dropped) : undefined;
    case "data":
      return keepGameData(message.entries);
    case "played":
      played = true;
      placeIsOwed = false;
      place = running.bookmark;
      return void (motion.value = "playing");
    case "left":
      return running === visible && !running.frame.hasFocus() ? holdIfPlayed() : undefined;
    case "run-shortcut":
      return running.frame.hasFocus() ? runShortcut() : undefined;
    case "autopilot-stuck":
      return autopilotStuck(message.reason);
    case "alive":
      return;
  }
}

function holdIfPlayed(): void {
  if (played && !autopilot.peek() && motion.peek() === "playing") motion.value = "held";
}

function onStageEvent(event: StageEvent): void {
  const open = session.peek();
  const running = incoming ?? visible;
  if (open === undefined) return;
  const trusted = running && sameFiles(running.built.code.files, open.starter.project.files);
  if (trusted) forgetHang(open);
  else if (event === "answering") markAnswering(open);
  else if (event !== "navigated") markSilent(open);
  if (event !== "answering" && event !== "silent") stopGame({ kind: event });
}

function start(launch: Launch, wanted: Bookmark | undefined): void {
  if (stage === undefined) return;
  const program = programOf(launch.built.build, launch.project.assets, language.peek());
  const frame = stage.launch(
    { type: "start", program, controls: controls(), data: gameData(), bookmark: wanted },
    (message) => onMessage(running, message),
  );
  const running: Running = { ...launch, frame, wanted, crashed: false, tunings: new Map() };
  incoming = latest = running;
  runProblems.value = [];
  clearLogs();
  onStageEvent("answering");
}

export function launchGame(launch: Launch): void {
  if (launch.cause !== "edit") {
    place = undefined;
    placeIsOwed = false;
    release();
  }
  if (visible === undefined) cover.value = { kind: "starting" };
  start(launch, place);
}

/** Gives the running game new values. `refused` is called when only a reload can apply them. */
export function tuneGame(
  built: Built,
  project: Project,
  revision: number,
  refused: () => void,
): void {
  const running = incoming ?? visible;
  const same = running?.built.origin === built.origin && running.project.assets === project.assets;
  if (!same || running.crashed) return refused();
  running.tunings.set(revision, (applied) => {
    if (!applied) return refused();
    running.built = built;
    if (running !== latest) runProblems.value = [];
    latest = running;
    runStatus.value = { kind: "tuned" };
  });
  running.frame.send({ type: "tune", revision, values: built.build.constants.map((c) => c.value) });
}

export function hasGame(): boolean {
  return visible?.crashed === false || incoming !== undefined;
}

export function stopGame(reason: Cover): void {
  visible = incoming = undefined;
  stage?.clear();
  unmark();
  release();
  settle(reason);
}

/** Forgets the game of a project that has been closed. */
export function resetPlayer(): void {
  if (visible !== undefined || incoming !== undefined) stage?.clear();
  visible = incoming = latest = place = undefined;
  unmark();
  release();
  clearLogs();
  batch(() => {
    cover.value = { kind: "starting" };
    runStatus.value = undefined;
    autopilot.value = slowMotion.value = false;
  });
}

export function stepGame(): void {
  motion.value = "paused";
  visible?.frame.send({ type: "step" });
}

export function focusGame(): void {
  visible?.frame.focus();
}

export function attachPlayer(
  host: HTMLElement,
  hooks: { run(): void; isCurrent(built: Built): boolean },
): () => void {
  ({ run: runShortcut, isCurrent } = hooks);
  stage = createStage(host, () => t(GAME_TITLE), onStageEvent);
  stage.prepare();
  const stopControls = effect(() => {
    const message = { type: "controls", controls: controls() } as const;
    for (const running of [visible, incoming]) running?.frame.send(message);
  });
  const stopAutopilot = autopilot.subscribe((on) => {
    if (on) release();
    if (visible === undefined) return;
    // With nobody at the controls, the game waits for the student.
    if (!on && !visible.frame.hasFocus()) motion.value = "held";
    steerAutopilot(visible.frame, visible.project.template);
  });
  return () => {
    stopControls();
    stopAutopilot();
    resetPlayer();
    stage?.clear();
    stage = undefined;
  };
}
