// Presses keys as a keyboard would.

import type { KAPLAYCtx } from "kaplay";
import { ARROWS } from "./keys.ts";

/** A tap can begin and end between two frames, and `onKeyDown` would never see it. */
const LEAST_FRAMES = 3;
const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [400, 60];

export interface Keyboard {
  /** These keys are now the ones under a finger. */
  hold(keys: string[]): void;
}

interface Press {
  firstFrame: number;
  held: boolean;
  repeatAt?: number;
}

function eventFields(key: string): KeyboardEventInit {
  const capital = key.charAt(0).toUpperCase() + key.slice(1);
  if (ARROWS.includes(key)) return { key: `Arrow${capital}`, code: `Arrow${capital}` };
  if (key === "space") return { key: " ", code: "Space" };
  if (key.length === 1) return { key, code: (/\d/.test(key) ? "Digit" : "Key") + capital };
  return {
    key: capital,
    code: /^(shift|control|alt|meta)$/.test(key) ? `${capital}Left` : capital,
  };
}

export function createKeyboard(k: KAPLAYCtx): Keyboard {
  const presses = new Map<string, Press>();

  function send(type: "keydown" | "keyup", key: string, repeat = false): void {
    const fields = { ...eventFields(key), repeat, bubbles: true, cancelable: true };
    k.canvas.dispatchEvent(new KeyboardEvent(type, fields));
  }

  function releaseIfSeen(key: string, press: Press): void {
    if (press.held || k.debug.numFrames() - press.firstFrame < LEAST_FRAMES) return;
    presses.delete(key);
    send("keyup", key);
  }

  function begin(key: string): void {
    // A second tap, so soon that the first is still being drawn out.
    if (presses.has(key)) send("keyup", key);
    const press: Press = { firstFrame: k.debug.numFrames(), held: true };
    presses.set(key, press);
    send("keydown", key);
    requestAnimationFrame(function follow(now) {
      if (presses.get(key) !== press) return;
      press.repeatAt ??= now + REPEAT_AFTER_MS;
      if (press.held && now >= press.repeatAt) {
        press.repeatAt = now + REPEAT_EVERY_MS;
        send("keydown", key, true);
      }
      releaseIfSeen(key, press);
      requestAnimationFrame(follow);
    });
  }

  return {
    hold(keys) {
      for (const key of keys) if (!presses.get(key)?.held) begin(key);
      for (const [key, press] of presses) {
        press.held = keys.includes(key);
        releaseIfSeen(key, press);
      }
    },
  };
}
