// Turns recorded actions into the events that a browser would send.

import type { KAPLAYCtx } from "kaplay";
import type { Point } from "../../../templates/play.ts";
import type { Action, TouchType } from "../../protocol/recording.ts";
import { viewOf } from "../kaplay-insides.ts";

/** The page around a game: a real one, or stand-ins. */
export interface Surface {
  /** Delivers an event with these fields to the canvas, from where it bubbles. */
  send(type: string, fields: Record<string, unknown>): void;
  click(path: number[]): void;
  resize(width: number, height: number): void;
}

export interface Actions {
  perform(action: Action): void;
  /** The actions that let go of every key, button and finger that is down. */
  releases(): Action[];
  gamepads(): (Gamepad | null)[];
}

const KEY_CODES: Partial<Record<string, number>> = {
  ...{ Backspace: 8, Enter: 13, Shift: 16, Control: 17, Alt: 18, Escape: 27 },
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 },
};

function keyFields(key: string, code: string, modifiers: string): Record<string, unknown> {
  const keyCode = KEY_CODES[key] ?? (key.length === 1 ? key.toUpperCase().charCodeAt(0) : 0);
  const [altKey, ctrlKey, metaKey, shiftKey, repeat] = [..."ACMSR"].map((letter) =>
    modifiers.includes(letter),
  );
  return { key, code, keyCode, which: keyCode, altKey, ctrlKey, metaKey, shiftKey, repeat };
}

export function createActions(k: KAPLAYCtx, surface: Surface): Actions {
  const { pressButton, releaseButton } = k;
  /** By what is down: the action that lets it go. */
  const down = new Map<string, Action>();
  const fingers = new Map<number, object>();
  let pointer: Point | undefined;
  let gamepads: (Gamepad | null)[] = [];

  function note(what: string, isDown: boolean, release: Action): void {
    if (isDown) down.set(what, release);
    else down.delete(what);
  }

  function onCanvas({ x, y }: Point): Record<`${"offset" | "client"}${"X" | "Y"}`, number> {
    const { viewport, width, height } = viewOf(k);
    const offsetX = viewport.x + x * (viewport.width / width);
    const offsetY = viewport.y + y * (viewport.height / height);
    const box = k.canvas.getBoundingClientRect();
    return { offsetX, offsetY, clientX: box.x + offsetX, clientY: box.y + offsetY };
  }

  function movePointer(to: Point): void {
    const [before, now] = [onCanvas(pointer ?? to), onCanvas(to)];
    pointer = to;
    const [movementX, movementY] = [now.offsetX - before.offsetX, now.offsetY - before.offsetY];
    surface.send("mousemove", { ...now, button: 0, movementX, movementY });
  }

  function touch(type: TouchType, identifier: number, x: number, y: number): void {
    const finger = { identifier, ...onCanvas({ x, y }) };
    const stays = type === "touchstart" || type === "touchmove";
    note(`finger ${identifier}`, stays, ["touchend", identifier, x, y]);
    if (stays) fingers.set(identifier, finger);
    else fingers.delete(identifier);
    surface.send(type, { changedTouches: [finger], touches: [...fingers.values()] });
  }

  function setGamepads(next: (Gamepad | null)[]): void {
    const before = gamepads;
    gamepads = next;
    for (let index = 0; index < Math.max(before.length, next.length); index++) {
      const [was, is] = [before[index], next[index]];
      if (is && !was) surface.send("gamepadconnected", { gamepad: is });
      if (was && !is) surface.send("gamepaddisconnected", { gamepad: was });
    }
  }

  function perform(action: Action): void {
    switch (action[0]) {
      case "keydown":
      case "keyup": {
        const [type, key, code, modifiers] = action;
        note(`key ${code || key}`, type === "keydown", ["keyup", key, code, ""]);
        return surface.send(type, keyFields(key, code, modifiers));
      }
      case "mousemove":
        return movePointer({ x: action[1], y: action[2] });
      case "mousedown":
      case "mouseup": {
        const [type, button] = action;
        note(`mouse ${button}`, type === "mousedown", ["mouseup", button]);
        return surface.send(type, { ...onCanvas(pointer ?? { x: 0, y: 0 }), button });
      }
      case "wheel":
        return surface.send("wheel", { deltaX: action[1], deltaY: action[2] });
      case "press":
      case "release": {
        const [type, button] = action;
        note(`button ${button}`, type === "press", ["release", button]);
        return (type === "press" ? pressButton : releaseButton)(button);
      }
      case "click":
        return surface.click(action.slice(1) as number[]);
      case "gamepads":
        return setGamepads(JSON.parse(action[1]));
      case "resize":
        return surface.resize(action[1], action[2]);
      case "tune":
        return;
      default:
        return touch(...action);
    }
  }

  return { perform, releases: () => [...down.values()], gamepads: () => gamepads };
}
