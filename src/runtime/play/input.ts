import type { KAPLAYCtx } from "kaplay";
import type { Point } from "../../../templates/play.ts";
import { viewOf } from "../kaplay-insides.ts";

/** Delivers an event with these fields to the game's canvas. */
export type Send = (type: string, fields: Record<string, unknown>) => void;

export interface Input {
  hold(key: string): void;
  release(key: string): void;
  point(at: Point): void;
  pressPointer(): void;
  releasePointer(): void;
  releaseAll(): void;
}

const NAMED_KEYS = new Map<string, [key: string, code: string]>([
  ["space", [" ", "Space"]],
  ["left", ["ArrowLeft", "ArrowLeft"]],
  ["right", ["ArrowRight", "ArrowRight"]],
  ["up", ["ArrowUp", "ArrowUp"]],
  ["down", ["ArrowDown", "ArrowDown"]],
  ["shift", ["Shift", "ShiftLeft"]],
  ["control", ["Control", "ControlLeft"]],
  ["alt", ["Alt", "AltLeft"]],
]);

/** What a browser reports for the key that Kaplay calls `name`. */
function browserKey(name: string): [key: string, code: string] {
  if (/^[a-z]$/i.test(name)) return [name, `Key${name.toUpperCase()}`];
  if (/^\d$/.test(name)) return [name, `Digit${name}`];
  const capitalised = name.charAt(0).toUpperCase() + name.slice(1);
  return NAMED_KEYS.get(name) ?? [capitalised, capitalised];
}

/** A keyboard and a mouse that reach the game by the same events as real ones. */
export function createInput(k: KAPLAYCtx, send: Send): Input {
  const held = new Set<string>();
  let pointerDown = false;
  let offset: Point = { x: 0, y: 0 };

  function sendKey(type: string, name: string): void {
    const [key, code] = browserKey(name);
    send(type, { key, code, repeat: false });
  }

  function sendPointer(type: string, to: Point): void {
    const movement = { movementX: to.x - offset.x, movementY: to.y - offset.y };
    offset = to;
    send(type, { offsetX: to.x, offsetY: to.y, button: 0, ...movement });
  }

  const input: Input = {
    hold(key) {
      if (held.has(key)) return;
      held.add(key);
      sendKey("keydown", key);
    },
    release(key) {
      if (held.delete(key)) sendKey("keyup", key);
    },
    point(at) {
      const { viewport, width, height } = viewOf(k);
      sendPointer("mousemove", {
        x: viewport.x + at.x * (viewport.width / width),
        y: viewport.y + at.y * (viewport.height / height),
      });
    },
    pressPointer() {
      pointerDown = true;
      sendPointer("mousedown", offset);
    },
    releasePointer() {
      if (pointerDown) sendPointer("mouseup", offset);
      pointerDown = false;
    },
    releaseAll() {
      for (const key of [...held]) input.release(key);
      input.releasePointer();
    },
  };
  return input;
}
