import * as v from "valibot";
import { FromGameSchema, type FromGame, type ToGame } from "../protocol/game.ts";
import engine from "../runtime/engine.ts?script";
import runtime from "../runtime/frame/main.ts?script";
import { createFrame, removeAllFrames, type Frame } from "./frame.ts";
import { watchUnloading } from "./unloading.ts";
import { startWatchdog, type Health, type Watchdog } from "./watchdog.ts";

/** Frames share a thread: the next one is prepared once the new game has found its feet. */
const SPARE_DELAY_MS = 120;

export interface GameFrame {
  send(message: ToGame): void;
  /** Takes the place of the visible game. */
  show(): void;
  /** While another frame is shown over it, it is not the visible game. */
  setAway(away: boolean): void;
  remove(): void;
  focus(): void;
  hasFocus(): boolean;
}

/** `navigated`: game code tried to take its frame to another address. `reloaded`: to its own. */
export type FramesEvent = Health | "navigated" | "reloaded";

export interface GameFrames {
  /** Starts a game out of sight. A launch that has not been shown yet is dropped. */
  launch(
    start: Extract<ToGame, { type: "start" }>,
    listener: (message: FromGame) => void,
  ): GameFrame;
  /** Has a frame ready, so that the next launch is quick. */
  prepare(): void;
  /** Removes every game frame, the spare one too. */
  clear(): void;
}

export function markVisible(element: HTMLIFrameElement, title: string): void {
  element.inert = false;
  element.removeAttribute("aria-hidden");
  element.title = title;
  element.dataset.testid = "game-frame";
}

/** Transparent, not hidden: browsers give no animation frames to a hidden iframe. */
function markHidden(element: HTMLIFrameElement): void {
  element.inert = true;
  element.setAttribute("aria-hidden", "true");
  delete element.dataset.testid;
}

export function createGameFrames(
  host: HTMLElement,
  title: () => string,
  report: (event: FramesEvent) => void,
): GameFrames {
  let visible: Frame | undefined;
  let incoming: Frame | undefined;
  let spare: Frame | undefined;
  let spareTimer: number | undefined;
  let watchdog: Watchdog | undefined;

  function forget(frame: Frame): void {
    if (frame === visible) visible = undefined;
    if (frame === incoming) incoming = undefined;
    if (frame === spare) spare = undefined;
    if (visible !== undefined || incoming !== undefined) return;
    watchdog?.stop();
    watchdog = undefined;
  }

  function listen(frame: Frame, listener?: (message: FromGame) => void): void {
    frame.port.onmessage = ({ data }) => {
      watchdog?.heard();
      const message = v.safeParse(FromGameSchema, data);
      if (!message.success) return;
      if (message.output.type === "alive") watchdog?.answered(message.output.busy ?? false);
      else listener?.(message.output);
    };
  }

  function hiddenFrame(): Frame {
    const removal = new AbortController();
    const frame = createFrame(host, runtime, () => {
      // The default reason is an error, whose stack would hold the next game, and so every later one.
      removal.abort("removed");
      forget(frame);
    });
    frame.port.postMessage({ type: "engine", script: engine } satisfies ToGame);
    // A spare that warms up silences the game beside it, and says so.
    listen(frame);
    markHidden(frame.element);
    watchUnloading(frame, removal.signal, (how) => {
      // A game that reloads before its first picture would do so for ever, out of sight.
      if (how === "reloaded" && frame === visible) return report(how);
      frame.remove();
      report("navigated");
    });
    return frame;
  }

  function prepare(): void {
    if (incoming === undefined) spare ??= hiddenFrame();
  }

  function prepareSoon(): void {
    clearTimeout(spareTimer);
    spareTimer = window.setTimeout(prepare, SPARE_DELAY_MS);
  }

  function watch(): Watchdog {
    return startWatchdog(
      () => (incoming ?? visible)?.port.postMessage({ type: "ping" } satisfies ToGame),
      (health) => {
        if (health === "hung" || health === "flooding") removeAllFrames();
        report(health);
      },
    );
  }

  return {
    launch(start, listener) {
      const frame = spare ?? hiddenFrame();
      const dropped = incoming;
      [incoming, spare] = [frame, undefined];
      dropped?.remove();
      watchdog ??= watch();
      listen(frame, listener);
      const send = (message: ToGame): void => frame.port.postMessage(message);
      send(start);
      return {
        send,
        show() {
          if (frame !== incoming) return;
          const replaced = visible;
          [visible, incoming] = [frame, undefined];
          markVisible(frame.element, title());
          replaced?.remove();
          prepareSoon();
        },
        setAway: (away) => (away ? markHidden(frame.element) : markVisible(frame.element, title())),
        remove() {
          frame.remove();
          prepareSoon();
        },
        focus() {
          frame.element.focus({ preventScroll: true });
          send({ type: "focus" });
        },
        hasFocus: () => document.activeElement === frame.element,
      };
    },
    prepare,
    clear() {
      clearTimeout(spareTimer);
      for (const frame of [visible, incoming, spare]) frame?.remove();
    },
  };
}
