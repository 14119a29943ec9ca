// The kit that every game imports.

/** The text in the page's language. */
export function t(text: { es: string; en: string }): string {
  return document.documentElement.lang.startsWith("es") ? text.es : text.en;
}

/** A font with every Spanish glyph. */
export const FONT = "sans-serif";

/** For Kaplay's `pixelDensity` option: sharp on dense screens. */
export const pixelDensity: number = Math.min(2, Math.max(1, window.devicePixelRatio || 1));

export interface TouchControl {
  /** The name of one of the game's `buttons`. */
  button: string;
  label: string;
  side?: "left" | "right";
}

const BUTTON_SIZE = 48; // CSS pixels: a fingertip

function controlRow(side: "left" | "right"): HTMLElement {
  const row = document.createElement("div");
  row.dataset.touchControls = side;
  row.style.cssText = `position:fixed;bottom:8px;${side}:8px;display:flex;gap:8px`;
  document.body.append(row);
  return row;
}

function controlButton(k: ButtonPresser, control: TouchControl): HTMLElement {
  const button = document.createElement("button");
  button.textContent = control.label;
  button.dataset.button = control.button;
  button.style.cssText = `min-width:${BUTTON_SIZE}px;height:${BUTTON_SIZE}px;padding:0 12px;
    border:2px solid #fff8;border-radius:${BUTTON_SIZE}px;background:#0006;color:#fff;
    font:bold 18px ${FONT};touch-action:none;user-select:none;-webkit-user-select:none`;
  button.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    k.pressButton(control.button);
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    button.addEventListener(ending, () => k.releaseButton(control.button));
  }
  // Or a thumb that slides off starts a fling, and Chromium spends the next tap on stopping it.
  button.addEventListener("touchmove", (event) => event.preventDefault());
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  return button;
}

/** The part of what `kaplay()` returns that the controls use. */
export interface ButtonPresser {
  pressButton(button: string): void;
  releaseButton(button: string): void;
  isTouchscreen(): boolean;
}

/** On touch screens only, on-screen buttons that press Kaplay's virtual buttons. */
export function touchControls(k: ButtonPresser, controls: TouchControl[]): void {
  if (!k.isTouchscreen()) return;
  // A game may call this in every scene: the newest call wins.
  document.querySelectorAll("[data-touch-controls]").forEach((row) => row.remove());
  const rows = { left: controlRow("left"), right: controlRow("right") };
  for (const control of controls) rows[control.side ?? "left"].append(controlButton(k, control));
}
