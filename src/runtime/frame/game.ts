// The visible frame as a host of the core. It replays a recording, and then lets the student play.

import type { GameObj, KAPLAYCtx } from "kaplay";
import type { Controls, FromGame, ToGame } from "../../protocol/game.ts";
import { STEPS_PER_FINGERPRINT, STEPS_PER_SECOND } from "../../protocol/recording.ts";
import { evaluateScript } from "../../protocol/script.ts";
import { recordLetterWidths } from "../core/engine.ts";
import { startRun } from "../core/run.ts";
import { createSettle } from "../core/settle.ts";
import { installWorld } from "../core/world.ts";
import { evaluateInPage } from "../evaluate.ts";
import { createLoopGuard } from "../guard.ts";
import { onObjectAdded } from "../kaplay-insides.ts";
import type * as Autopilot from "../play/autopilot.ts";
import { replace } from "../replace.ts";
import { startTouchKeys } from "../touch-keys/start.ts";
import { tellOfMissingNames } from "../web/missing-names.ts";
import { createScreen, pictureBox, spareGraphicsCard } from "./canvas.ts";
import { startFaultReports } from "./fault-reports.ts";
import { manageInput } from "./input.ts";
import type * as Inspecting from "./inspector.ts";
import { holdLoads } from "./loading.ts";
import { startPacing } from "./pacing.ts";
import { furnishPage, keepOutsideTimers } from "./page.ts";
import { positionOf, traceHere } from "./positions.ts";
import { createReporter } from "./reporter.ts";

/** Steps that a replay plays in one task. The browser tells of a rejection a task or two later. */
const STEPS_PER_TASK = 16;

const realNow = performance.now.bind(performance);
const later = setTimeout.bind(window);
const nextTask = (): Promise<void> => new Promise((resolve) => later(resolve));

type Start = Extract<ToGame, { type: "start" }>;
export type Command = Exclude<ToGame, { type: "engine" | "start" | "ping" }>;

/** Runs one program for the life of this frame. Returns what obeys the page's later commands. */
export function runGame(start: Start, send: (message: FromGame) => void): (c: Command) => void {
  let controls = start.controls;
  /** `replaying` runs ahead unseen. `following` stands on the recording. `playing` adds to it. */
  let mode: "replaying" | "following" | "playing" = "replaying";
  let stepping = false;
  let played = false;
  /** Steps that are known to have gone well. */
  let soundSteps = 0;
  let turn = Promise.resolve(true);
  let k: KAPLAYCtx | undefined;
  let autopilot: Autopilot.Autopilot | undefined;
  let inspector: Inspecting.Inspector | undefined;
  const makers = new WeakMap<GameObj, Error>();

  const faults = startFaultReports({
    send,
    engine: () => k,
    soundSteps: () => soundSteps,
    lateBy: 2 * STEPS_PER_TASK,
    onStop: () => obey(controls),
  });
  const { report, warn, crashed, escaped } = faults;
  const page = furnishPage(start, { send, warn, isReplaying: () => mode !== "playing" });
  const reporter = createReporter(
    send,
    () => !faults.stopped && (!isStill() || pacer.busy),
    realNow,
  );
  const outside = keepOutsideTimers(() => !stepping && (faults.stopped || isStill()));
  const world = installWorld(start.recording, reporter.measured);
  outside.install();
  holdLoads(world.loads);
  const screen = createScreen(world);
  const pacer = startPacing(
    (paint) => inTurn(() => playStep(paint)),
    showMoment,
    () => controls.sparing && !played && autopilot === undefined,
  );
  const isStill = (): boolean =>
    mode !== "replaying" && (controls.motion !== "playing" || controls.frozen);

  const input = manageInput({
    engine: () => k,
    isStill: () => controls.motion !== "playing" || faults.stopped,
    act: (action) => mode === "playing" && run.act(action),
    pointedAt(point) {
      if (!controls.inspecting) return false;
      inspector?.pick(run, point);
      showMoment();
      return true;
    },
    pressed() {
      if (faults.stopped || (played && controls.motion === "playing")) return;
      played = true;
      send({ type: "played" });
      obey({ ...controls, motion: "playing" });
    },
    left() {
      played = false;
      send({ type: "left" });
    },
    runShortcut: (shortcut) => send({ type: "run-shortcut", shortcut }),
  });

  addEventListener("resize", () => inspector?.outline(run, outlines()));

  const run = startRun(
    world,
    {
      surface: { ...input, resize: screen.resize },
      settle: createSettle(STEPS_PER_TASK),
      evaluate: evaluateInPage,
      guard: createLoopGuard({
        now: realNow,
        onTrip: (place) => report({ kind: "loop", place }, true),
        onLongSlice: () => send({ type: "alive" }),
      }),
      boot(options, given) {
        send({ type: "alive", busy: true });
        k = screen.boot(options, given);
        send({ type: "alive" });
        recordLetterWidths(k, world);
        replace(k, "play", tellOfMissingNames(k, warn));
        return k;
      },
      started(engine, drawing) {
        spareGraphicsCard(engine, drawing);
        page.logs.watch(engine);
        onObjectAdded(engine, (object) => makers.set(object, traceHere()));
        recordOnScreenButtons(engine);
        startTouchKeys(engine, start.touchKeys);
      },
      caught: () => crashed(page.logs.takeError()),
      threw: escaped,
      recorded: reporter.recorded,
      sceneEntered: (scenes) => reporter.sceneEntered(soundSteps + Number(stepping), scenes),
    },
    start.program,
  );
  // For the browser's developer tools, and for tests that play the game.
  Object.assign(window, { gameExports: run.exports });
  run.finished.catch(crashed);

  /** A control on the page presses Kaplay's buttons between steps. */
  function recordOnScreenButtons(engine: KAPLAYCtx): void {
    for (const [name, type] of [
      ["pressButton", "press"],
      ["releaseButton", "release"],
    ] as const) {
      const direct = engine[name];
      replace(engine, name, (button) =>
        (stepping && !(window.event instanceof UIEvent && window.event.isTrusted)) ||
        mode !== "playing"
          ? direct(button)
          : run.act([type, String(button)]),
      );
    }
  }

  /** Steps never overlap, whoever asks for them. */
  function inTurn(work: () => Promise<unknown>): Promise<boolean> {
    return (turn = turn.then(async () => !faults.stopped && (await work(), !faults.stopped)));
  }

  async function takeStep(paint: boolean): Promise<void> {
    stepping = true;
    await run.step(paint);
    if (!faults.stopped) {
      soundSteps = run.steps;
      reporter.stepped(run);
      if (autopilot) await autopilot.stepEnded();
    }
    stepping = false;
  }

  async function playStep(paint: boolean): Promise<void> {
    const size = screen.wantedSize();
    if (size) run.act(["resize", ...size]);
    input.poll();
    await takeStep(paint || size !== undefined);
    if (paint) {
      reporter.takePicture(run);
      inspector?.outline(run, outlines());
    }
    if (run.steps % STEPS_PER_FINGERPRINT === 0 && reporter.isDue()) showMoment();
  }

  /** Follows the recording to a step, as fast as it goes, and on until there is a picture. */
  async function replayTo(until: number): Promise<void> {
    mode = "replaying";
    while (
      !faults.stopped &&
      (run.steps < until || (!run.inView && run.steps < until + STEPS_PER_SECOND))
    ) {
      await takeStep(run.steps >= until - 1);
      if (run.steps % STEPS_PER_SECOND === 0 && reporter.isDue()) reporter.flush(run);
    }
    // A rejection in the last steps is still on its way.
    if (until > 0) await nextTask();
    if (faults.stopped) return;
    if (run.arrive()) run.repaint();
    mode = "following";
    obey(controls);
    send({ type: "arrived", reentered: run.scenes.reentered, outdated: run.outdated() });
    reporter.takePicture(run);
  }

  function takeOver(): void {
    if (mode !== "following") return;
    mode = "playing";
    reporter.flush(run);
    send({ type: "taken-over", step: run.steps });
    run.takeOver();
  }

  const outlines = (): { hitboxes: boolean; picked: boolean } => ({
    hitboxes: controls.hitboxes,
    picked: controls.inspecting,
  });

  function showMoment(): void {
    if (isStill() || faults.stopped) page.logs.flush();
    reporter.flush(run);
    if (inspector === undefined || !(controls.inspecting || controls.hitboxes)) return;
    if (isStill() || faults.stopped) inspector.outline(run, outlines());
    if (controls.inspecting) send({ type: "inspection", inspection: inspector.read(run) });
  }

  function obey(next: Controls): void {
    controls = next;
    if (next.inspector !== undefined) {
      inspector ??= evaluateScript<typeof Inspecting>(next.inspector).createInspector(
        (object) => positionOf(makers.get(object)),
        pictureBox,
      );
    }
    const moving = mode !== "replaying" && !isStill() && !faults.stopped;
    if (moving) takeOver();
    pacer.setSpeed(moving ? controls.speed : 0);
    page.setSound(k, { muted: controls.muted, still: !moving });
    inspector?.outline(run, outlines());
    showMoment();
  }

  function setAutopilot(scripts: { autopilot: string; bot: string } | null): void {
    autopilot?.stop();
    autopilot = undefined;
    played = false;
    if (scripts === null || k === undefined) return;
    autopilot = evaluateScript<typeof Autopilot>(scripts.autopilot).startAutopilot({
      ...{ bot: scripts.bot, k, run, seed: start.recording.seed },
      settle: createSettle(1),
      onStuck: (reason) => send({ type: "autopilot-stuck", reason }),
    });
  }

  function tune({ revision, values }: Extract<Command, { type: "tune" }>): void {
    const applied = !faults.stopped && run.canTune(values);
    if (applied) {
      takeOver();
      run.tune(values);
      if (isStill()) run.repaint();
      showMoment();
    }
    send({ type: "tuned", revision, applied });
  }

  void inTurn(async () => {
    await run.load(() => faults.stopped);
    await replayTo(start.until);
  });

  return (command) => {
    switch (command.type) {
      case "controls":
        return obey(command.controls);
      case "tune":
        return void (turn = turn.then(() => (tune(command), !faults.stopped)));
      case "seek":
        return void inTurn(() => replayTo(command.step));
      case "step":
        return void inTurn(async () => {
          takeOver();
          await playStep(true);
          showMoment();
        });
      case "pick":
        inspector?.pickNext(run, command.by);
        return showMoment();
      case "focus":
        return input.focus();
      case "autopilot":
        return setAutopilot(command.scripts);
    }
  };
}
