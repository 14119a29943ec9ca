import type { KAPLAYCtx, KAPLAYOpt } from "kaplay";
import type { Fault } from "../../protocol/fault.ts";
import type { Controls, FromGame, ToGame } from "../../protocol/game.ts";
import { evaluateScript } from "../../protocol/script.ts";
import { serveAssets } from "../assets.ts";
import { evaluateInPage } from "../evaluate.ts";
import { breaksGame, isGuardStop, toFault } from "../faults.ts";
import { createLoopGuard } from "../guard.ts";
import { fitCanvas, hasLoaded, replaceErrorScreen } from "../kaplay-insides.ts";
import type * as Autopilot from "../play/autopilot.ts";
import { startProgram } from "../program.ts";
import { replace } from "../replace.ts";
import { startTouchKeys } from "../touch-keys/start.ts";
import { waitForClickToPlay } from "../web/autoplay.ts";
import { tellOfClosedFeatures } from "../web/closed.ts";
import { completeConsole } from "../web/console.ts";
import { tellOfMissingNames } from "../web/missing-names.ts";
import { installSilence } from "../web/silence.ts";
import { installClock } from "./clock.ts";
import { captureConsole } from "./console.ts";
import { bootEngine, drawOnly, setSound } from "./engine.ts";
import { manageInput } from "./input.ts";
import { installStorage } from "./saved-data.ts";
import { trackScenes } from "./scenes.ts";
import { createTuning } from "./tuning.ts";

/** A game that takes longer than this to load is shown with its loading screen. */
const LONGEST_HIDDEN_MS = 2000;
const MAX_FAULTS = 20;

type Start = Extract<ToGame, { type: "start" }>;
export type Command = Exclude<ToGame, { type: "engine" | "start" | "ping" }>;

/** Runs one program for the life of this frame. Returns what obeys the page's later commands. */
export function runGame(start: Start, send: (message: FromGame) => void): (c: Command) => void {
  let k: KAPLAYCtx | undefined;
  let controls = start.controls;
  let shown = false;
  let stopped = false;
  let resized = false;
  let played = false;
  let autopilot: ReturnType<typeof Autopilot.startAutopilot> | undefined;
  const reported = new Set<string>();

  document.documentElement.lang = start.program.language;
  serveAssets(start.program.assets);
  installStorage("localStorage", start.data, (entries) => send({ type: "data", entries }));
  installStorage("sessionStorage", start.session, (entries) => send({ type: "session", entries }));
  const logs = captureConsole(send);
  completeConsole(console, performance.now.bind(performance));
  const warn = (error: Error): void => report(toFault(error, k), "none");
  tellOfClosedFeatures(warn);
  waitForClickToPlay();
  const setSilent = installSilence();
  const clock = installClock(runFrame);
  const tuning = createTuning(start.program.values);
  const scenes = trackScenes(start.bookmark, tuning, (bookmark) =>
    send({ type: "bookmark", bookmark }),
  );
  const guard = createLoopGuard({
    now: performance.now.bind(performance),
    onTrip: (place) => report({ kind: "loop", place }, "stopped"),
    onLongSlice: () => send({ type: "alive" }),
  });
  const focus = manageInput({
    canvas: () => k?.canvas,
    isStill: () => controls.motion !== "playing",
    pressed() {
      if (played && controls.motion === "playing") return;
      played = true;
      obey({ ...controls, motion: "playing" });
      send({ type: "played" });
    },
    left() {
      played = false;
      send({ type: "left" });
    },
    runShortcut: () => send({ type: "run-shortcut" }),
  });

  function report(fault: Fault, effect: "none" | "stopped" | "reentry"): void {
    const key = JSON.stringify(fault);
    if (stopped || (effect === "none" && (reported.has(key) || reported.size >= MAX_FAULTS)))
      return;
    reported.add(key);
    logs.flush();
    send({ type: "fault", fault, effect });
    if (effect !== "none") halt();
  }

  function halt(): void {
    stopped = true;
    clock.stop();
    obey(controls);
  }

  function crashed(thrown: unknown): void {
    if (thrown instanceof Error && thrown.message === "WebGL not supported") {
      stopped = true;
      return send({ type: "no-webgl" });
    }
    report(toFault(thrown, k), scenes.reentering && !scenes.changing ? "reentry" : "stopped");
  }

  function escaped(event: Event, thrown: unknown): void {
    event.preventDefault();
    if (isGuardStop(thrown)) return;
    const fault = toFault(thrown, k);
    report(fault, breaksGame(thrown, fault) ? "stopped" : "none");
  }

  function show(): void {
    if (shown || stopped) return;
    shown = true;
    obey(controls);
    send({ type: "shown", scene: scenes.reentered });
  }

  function obey(next: Controls): void {
    controls = next;
    // A game that starts held still needs one real frame, to put its objects in their places.
    clock.still = shown && controls.motion !== "playing";
    clock.speed = controls.speed;
    clock.redraw();
    const still = stopped || controls.motion !== "playing";
    setSilent(controls.muted || still);
    if (k) setSound(k, { muted: controls.muted, still });
  }

  function runFrame(frame: () => void, moving: boolean): void {
    guard.newSlice();
    const engine = k;
    if (engine === undefined) return frame();
    const inPlace = !scenes.changing;
    tuning.frame(() => {
      if (resized) fitCanvas(engine);
      resized = false;
      // A change of scene has to see the objects, to remove them.
      if (moving || scenes.changing) frame();
      else drawOnly(engine, frame);
    });
    if (stopped || !hasLoaded(engine)) return;
    if (inPlace) show();
    if (moving) autopilot?.frameEnded();
  }

  function kaplay(options?: KAPLAYOpt): KAPLAYCtx {
    send({ type: "alive", busy: true });
    const engine = (k = bootEngine(options));
    send({ type: "alive" });
    replaceErrorScreen(engine, () => crashed(logs.takeError()));
    replace(engine, "play", tellOfMissingNames(engine, warn));
    const { onLoad } = engine;
    replace(engine, "onLoad", (action) => onLoad(() => tuning.setUpModule(action)));
    logs.watch(engine);
    scenes.watch(engine);
    startTouchKeys(engine, start.touchKeys);
    obey(controls);
    return engine;
  }

  addEventListener("error", (event) => escaped(event, event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => escaped(event, event.reason));
  addEventListener("resize", () => {
    resized = true;
    clock.redraw();
  });
  Object.assign(window, { kaplay });
  setTimeout(show, LONGEST_HIDDEN_MS);

  let exports: Record<string, unknown> = {};
  void tuning.setUpModule(async () => {
    try {
      const program = startProgram(start.program.code, {
        kaplay,
        guard,
        evaluate: evaluateInPage,
        read: tuning.read,
      });
      exports = program.exports;
      // For the browser's developer tools, and for tests that play the game.
      Object.assign(window, { gameExports: exports });
      await program.finished;
      if (k === undefined) show();
    } catch (thrown) {
      crashed(thrown);
    }
  });

  function setAutopilot(scripts: { autopilot: string; bot: string } | null): void {
    autopilot?.stop();
    autopilot = undefined;
    played = false;
    if (scripts === null || k === undefined) return;
    autopilot = evaluateScript<typeof Autopilot>(scripts.autopilot).startAutopilot({
      bot: scripts.bot,
      k,
      exports,
      sceneArgs: () => scenes.args,
      onStuck: (reason) => send({ type: "autopilot-stuck", reason }),
    });
  }

  return (command) => {
    switch (command.type) {
      case "controls":
        return obey(command.controls);
      case "tune": {
        const applied = !stopped && tuning.apply(command.values);
        clock.redraw();
        return send({ type: "tuned", revision: command.revision, applied });
      }
      case "step":
        return clock.step();
      case "halt":
        return halt();
      case "focus":
        return focus();
      case "autopilot":
        return setAutopilot(command.scripts);
    }
  };
}
