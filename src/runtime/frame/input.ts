import { runShortcutOf } from "../../protocol/shortcut.ts";

export interface InputHooks {
  canvas(): HTMLCanvasElement | undefined;
  isStill(): boolean;
  /** A real key or pointer press. */
  pressed(): void;
  left(): void;
  runShortcut(): void;
}

const POINTER_EVENTS = ["mousedown", "mouseup", "mousemove", "touchstart", "touchmove", "touchend"];
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];
const FIRST = { capture: true, passive: false };

/** Makes the game a good neighbour of the editor. Returns the way to give it the keyboard. */
export function manageInput(hooks: InputHooks): () => void {
  const keysDown = new Map<string, string>();
  const buttonsDown = new Set<number>();
  /** The click that resumes a game is not a move in it. */
  let resuming = false;

  const nativeFocus = HTMLElement.prototype.focus;
  const focusCanvas = (): void => {
    const canvas = hooks.canvas();
    if (canvas !== undefined) nativeFocus.call(canvas, { preventScroll: true });
  };
  // Game code may move the focus within the game, and never take it from the editor.
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) nativeFocus.call(this, options);
  };
  window.focus = () => undefined;

  function releaseButtons(): void {
    for (const button of buttonsDown) {
      hooks.canvas()?.dispatchEvent(new MouseEvent("mouseup", { button }));
    }
    buttonsDown.clear();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (runShortcutOf(event) !== undefined) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) hooks.runShortcut();
    } else if (event.key === "Tab") {
      // Kaplay would swallow it, and trap the keyboard in the game.
      event.stopPropagation();
    } else if (event.isTrusted) {
      keysDown.set(event.code, event.key);
      if (!MODIFIERS.includes(event.key)) hooks.pressed();
      passToCanvas(event);
    }
  }

  function onKeyUp(event: KeyboardEvent): void {
    keysDown.delete(event.code);
    passToCanvas(event);
  }

  // Safari lets a frame focus nothing until the player has used it, so the first key misses.
  function passToCanvas(event: KeyboardEvent): void {
    const canvas = hooks.canvas();
    if (canvas === undefined || event.target !== document.body || !event.isTrusted) return;
    focusCanvas();
    const { key, code, repeat } = event;
    const copy = new KeyboardEvent(event.type, { key, code, repeat, cancelable: true });
    if (!canvas.dispatchEvent(copy)) event.preventDefault();
  }

  function onPointerEvent(event: Event): void {
    if (!event.isTrusted) return;
    const ends = event.type === "mouseup" || event.type === "touchend";
    if (resuming || (hooks.isStill() && !ends)) {
      event.stopPropagation();
      // Without this, a touch comes again as a mouse click.
      if (event.type === "touchstart") event.preventDefault();
      if (ends) resuming = false;
    } else if (event instanceof MouseEvent && event.type === "mousedown") {
      buttonsDown.add(event.button);
    } else if (event instanceof MouseEvent && ends) {
      if (event.target === hooks.canvas()) buttonsDown.delete(event.button);
      else releaseButtons();
    }
  }

  function onPointerDown(event: PointerEvent): void {
    resuming = hooks.isStill();
    // A touch moves no focus by itself, because Kaplay cancels it.
    if (event.target === hooks.canvas()) focusCanvas();
    hooks.pressed();
  }

  // Kaplay has no blur handler: a key released elsewhere would stay down for ever.
  function onBlur(): void {
    for (const [code, key] of [...keysDown]) {
      hooks.canvas()?.dispatchEvent(new KeyboardEvent("keyup", { code, key }));
    }
    releaseButtons();
    hooks.left();
  }

  addEventListener("keydown", onKeyDown, FIRST);
  addEventListener("keyup", onKeyUp, FIRST);
  addEventListener("pointerdown", onPointerDown, FIRST);
  for (const type of POINTER_EVENTS) addEventListener(type, onPointerEvent, FIRST);
  addEventListener("blur", onBlur);
  addEventListener("focus", () => {
    if (document.activeElement === document.body) focusCanvas();
  });
  return focusCanvas;
}
