// The buttons on the screen, and the fingers on them.

import type { Keyboard } from "./keyboard.ts";
import type { Layout } from "./keys.ts";

const STYLE = `
:host { all: initial; }
.bar { position: fixed; inset: auto 8px 8px; z-index: 2147483647; display: flex; gap: 8px;
  align-items: flex-end; justify-content: space-between; pointer-events: none;
  --size: clamp(44px, 13vmin, 64px); }
.pad { display: grid; grid-template: ". up ." "left down right"; gap: 4px; }
.pad.upright { grid-template: "up" "down"; }
.pad.level { grid-template: "left right"; }
.others { display: flex; flex: 1; flex-wrap: wrap-reverse; justify-content: flex-end; gap: 4px; }
button { box-sizing: border-box; min-width: var(--size); height: var(--size); padding: 0 10px;
  border: 2px solid #fff8; border-radius: var(--size); background: #0006; color: #fff;
  font: bold 16px sans-serif; pointer-events: auto; touch-action: none; user-select: none;
  -webkit-user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent; }
button.held { background: #fff6; }`;

const PLACES = ["up", "left", "down", "right"];
const SIGNS: Record<string, string> = { up: "↑", left: "←", down: "↓", right: "→" };
const IN_SPANISH: Record<string, string> = {
  up: "arriba",
  left: "izquierda",
  down: "abajo",
  right: "derecha",
  space: "espacio",
  shift: "mayús",
  backspace: "borrar",
};

function box(className: string, children: HTMLElement[]): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

function keyButton(key: string, place = ""): HTMLElement {
  const spanish = document.documentElement.lang.startsWith("es") ? IN_SPANISH[key] : undefined;
  const button = document.createElement("button");
  button.textContent = SIGNS[key] ?? spanish ?? (key.length === 1 ? key.toUpperCase() : key);
  button.setAttribute("aria-label", spanish ? `${spanish} (${key})` : key);
  button.dataset.key = key;
  button.style.gridArea = place;
  // Whoever has a keyboard has the keys themselves.
  button.tabIndex = -1;
  return button;
}

function padOf(keys: (string | undefined)[]): HTMLElement {
  const [up, left, down, right] = keys;
  const shape = !up && !down ? "level" : !left && !right ? "upright" : "";
  const buttons = keys.flatMap((key, at) => (key ? keyButton(key, PLACES[at]) : []));
  return box(`pad ${shape}`, buttons);
}

/** Returns the way to show a layout. */
export function createButtons(keyboard: Keyboard): (layout: Layout) => void {
  // The styles of a game's own page stay out of a shadow root.
  const host = document.createElement("div");
  const root = host.attachShadow({ mode: "open" });
  const bar = box("bar", []);
  root.append(Object.assign(document.createElement("style"), { textContent: STYLE }), bar);
  /** The key under each finger that came down on a button. */
  const fingers = new Map<number, string | undefined>();

  const keyOf = (target: unknown): string | undefined =>
    target instanceof HTMLElement ? target.dataset.key : undefined;

  function update(): void {
    const held = [...fingers.values()].flatMap((key) => key ?? []);
    keyboard.hold(held);
    for (const button of bar.querySelectorAll("button")) {
      button.classList.toggle("held", held.includes(keyOf(button) ?? ""));
    }
  }

  bar.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    // The bar stays when a new key changes the buttons under a finger.
    if (event.isTrusted) bar.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, keyOf(event.target));
    update();
  });
  bar.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    // A thumb that drifts off keeps its key, until it is on another.
    const key = keyOf(root.elementFromPoint(clientX, clientY));
    if (key === undefined || !fingers.has(pointerId)) return;
    fingers.set(pointerId, key);
    update();
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId) && update(), true);
  }
  // A screen reader clicks, with no finger.
  bar.addEventListener("click", ({ target, detail }) => {
    const key = detail === 0 ? keyOf(target) : undefined;
    if (key !== undefined) keyboard.hold([key]);
    update();
  });
  // Or a thumb that slides off starts a fling, and Chromium spends the next tap on stopping it.
  for (const type of ["touchmove", "contextmenu"]) {
    bar.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }

  let shown = "";
  return (layout) => {
    if (JSON.stringify(layout) === shown) return;
    shown = JSON.stringify(layout);
    const pads = layout.pads.map(padOf);
    const others = layout.others.map((key) => keyButton(key));
    bar.replaceChildren(...pads.slice(0, 1), box("others", others), ...pads.slice(1));
    if (!host.isConnected) document.body.append(host);
    update();
  };
}
