// Takes keys, pointer and touches before the game sees them. They reach it through the core.

import type { KAPLAYCtx } from "kaplay";
import type { Point } from "../../../templates/play.ts";
import type { Action, TouchType } from "../../protocol/recording.ts";
import { runShortcutOf, type RunShortcut } from "../../protocol/shortcut.ts";
import type { Surface } from "../core/actions.ts";
import { inGame } from "./canvas.ts";

export interface InputHooks {
  engine(): KAPLAYCtx | undefined;
  isStill(): boolean;
  act(action: Action): void;
  /** A press on a game that holds still. True if it was taken for something other than going on. */
  pointedAt(point: Point): boolean;
  /** A real key or pointer press. */
  pressed(): void;
  left(): void;
  runShortcut(shortcut: RunShortcut): void;
}

export interface FrameInput extends Pick<Surface, "send" | "click"> {
  /** Hands over what is only looked at once a step: the pointer's place, and the gamepads. */
  poll(): void;
  /** Gives the game the keyboard. */
  focus(): void;
}

const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];
/** They would scroll the page around the game. */
const SCROLLING_KEYS = [" ", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const FIRST = { capture: true, passive: false };

function modifiersOf({ altKey, ctrlKey, metaKey, shiftKey, repeat }: KeyboardEvent): string {
  return [altKey, ctrlKey, metaKey, shiftKey, repeat]
    .map((on, at) => (on ? "ACMSR"[at] : ""))
    .join("");
}

function pathTo(element: Element): number[] {
  const parent = element.parentElement;
  if (parent === null || element === document.body) return [];
  return [...pathTo(parent), [...parent.children].indexOf(element)];
}

/** It is missing, or throws, outside secure contexts. */
function gamepadReader(): () => string {
  const read = navigator.getGamepads?.bind(navigator);
  const plain = (pad: Gamepad | null): object | null =>
    pad && {
      ...{ id: pad.id, index: pad.index, connected: true },
      axes: pad.axes.map((axis) => Math.round(axis * 32) / 32),
      buttons: pad.buttons.map(({ pressed }) => ({ pressed, value: Number(pressed) })),
    };
  return () => {
    try {
      const pads = read();
      return pads.some(Boolean) ? JSON.stringify(pads.map(plain)) : "[]";
    } catch {
      return "[]";
    }
  };
}

/** Also makes the game a good neighbour of the editor. */
export function manageInput(hooks: InputHooks): FrameInput {
  const readGamepads = gamepadReader();
  const fromCore = new WeakSet<Event>();
  const keysDown = new Map<string, string>();
  const buttonsDown = new Set<number>();
  let gamepads = "[]";
  let moved: Point | undefined;
  /** A mouse event has whole pixels only. The pointer event just before it has the exact place. */
  let pointer: PointerEvent | undefined;
  let clicking = false;
  /** The click that resumes a game, or picks an object in it, is not a move in it. */
  let swallowing = false;

  const canvas = (): HTMLCanvasElement | undefined => hooks.engine()?.canvas;
  const nativeFocus = HTMLElement.prototype.focus;
  function focusCanvas(): void {
    const element = canvas();
    if (element !== undefined) nativeFocus.call(element, { preventScroll: true });
  }
  // Game code may move the focus within the game, and never take it from the editor.
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) nativeFocus.call(this, options);
  };
  window.focus = () => undefined;

  function listen<Type extends keyof WindowEventMap>(
    types: Type[],
    listener: (event: WindowEventMap[Type], k: KAPLAYCtx | undefined) => void,
  ): void {
    for (const type of types) {
      addEventListener(
        type,
        (event) => fromCore.has(event) || listener(event, hooks.engine()),
        FIRST,
      );
    }
  }

  function flushMove(): void {
    if (moved) hooks.act(["mousemove", moved.x, moved.y]);
    moved = undefined;
  }

  listen(["keydown", "keyup"], (event, k) => {
    const { type, key, code, target, isTrusted } = event;
    const isDown = type === "keydown";
    const shortcut = isDown ? runShortcutOf(event) : undefined;
    if (shortcut !== undefined) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return void (event.repeat || hooks.runShortcut(shortcut));
    }
    // A field of the game's own page needs the real thing.
    if (k === undefined || (target !== k.canvas && target !== document.body)) return;
    event.stopImmediatePropagation();
    // Kaplay would swallow it, and trap the keyboard in the game.
    if (key === "Tab") return;
    if (SCROLLING_KEYS.includes(key)) event.preventDefault();
    // Safari lets a frame focus nothing until the player has used it.
    if (isTrusted && target === document.body) focusCanvas();
    if (isDown && isTrusted && !MODIFIERS.includes(key)) hooks.pressed();
    if (isDown) keysDown.set(code, key);
    else keysDown.delete(code);
    hooks.act([isDown ? "keydown" : "keyup", key, code, modifiersOf(event)]);
  });

  listen(["pointermove", "pointerdown"], (event) => void (pointer = event));

  listen(["pointerdown"], (event, k) => {
    swallowing = hooks.isStill();
    const onCanvas = k !== undefined && event.target === k.canvas;
    if (swallowing && onCanvas && hooks.pointedAt(inGame(k, event))) return;
    // A touch moves no focus by itself, because it is cancelled.
    if (onCanvas) focusCanvas();
    hooks.pressed();
  });

  listen(["mousemove", "mousedown", "mouseup"], (event, k) => {
    const { type, button } = event;
    const onCanvas = k !== undefined && event.target === k.canvas;
    if (onCanvas) event.stopImmediatePropagation();
    if (type === "mouseup" && buttonsDown.delete(button)) {
      flushMove();
      hooks.act(["mouseup", button]);
    } else if (type === "mouseup") {
      swallowing = false;
    } else if (onCanvas && !swallowing && !hooks.isStill()) {
      moved = inGame(k, (event.isTrusted && pointer) || event);
      if (type === "mousemove") return;
      flushMove();
      buttonsDown.add(button);
      hooks.act(["mousedown", button]);
    }
  });

  listen(["touchstart", "touchmove", "touchend", "touchcancel"], (event, k) => {
    if (k === undefined || event.target !== k.canvas) return;
    const type = event.type as TouchType;
    const ends = type === "touchend" || type === "touchcancel";
    event.stopImmediatePropagation();
    // Without this, a touch comes again as a mouse click.
    if (!ends) event.preventDefault();
    if (swallowing) return void (swallowing = !ends);
    for (const finger of event.changedTouches) {
      const { x, y } = inGame(k, finger);
      hooks.act([type, finger.identifier, x, y]);
    }
  });

  listen(["wheel"], (event, k) => {
    if (event.target !== k?.canvas) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (!hooks.isStill()) hooks.act(["wheel", event.deltaX, event.deltaY]);
  });

  listen(["click"], (event) => {
    const { target, isTrusted } = event;
    if (clicking || !isTrusted || !(target instanceof HTMLElement)) return;
    // The buttons for keys, whose keys are recorded.
    if (target.shadowRoot) return;
    // These act on the click itself, which cannot wait for the next step.
    if (target.closest("input, select, textarea, label, summary, a")) return;
    event.stopImmediatePropagation();
    if (!hooks.isStill()) hooks.act(["click", ...pathTo(target)]);
  });

  // The core tells of gamepads, and a hidden tab takes no steps.
  for (const type of ["gamepadconnected", "gamepaddisconnected", "visibilitychange"]) {
    addEventListener(
      type,
      (event) => fromCore.has(event) || event.stopImmediatePropagation(),
      FIRST,
    );
  }
  Object.defineProperty(document, "visibilityState", { value: "visible", configurable: true });

  // Kaplay has no blur handler: a key released elsewhere would stay down for ever.
  addEventListener("blur", () => {
    for (const [code, key] of keysDown) hooks.act(["keyup", key, code, ""]);
    for (const button of buttonsDown) hooks.act(["mouseup", button]);
    keysDown.clear();
    buttonsDown.clear();
    hooks.left();
  });
  addEventListener("focus", () => {
    if (document.activeElement === document.body) focusCanvas();
  });

  return {
    focus: focusCanvas,
    poll() {
      flushMove();
      const now = readGamepads();
      if (now !== gamepads) hooks.act(["gamepads", (gamepads = now)]);
    },
    send(type, fields) {
      const event = Object.assign(new Event(type, { bubbles: true, cancelable: true }), fields);
      fromCore.add(event);
      canvas()?.dispatchEvent(event);
    },
    click(path) {
      const target = path.reduce<Element | undefined>(
        (at, index) => at?.children[index],
        document.body,
      );
      clicking = true;
      if (target instanceof HTMLElement) target.click();
      clicking = false;
    },
  };
}
