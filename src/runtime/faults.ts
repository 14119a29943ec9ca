import type { KAPLAYCtx } from "kaplay";
import { PROGRAM_URL } from "../protocol/compiled.ts";
import type { Fault } from "../protocol/fault.ts";
import { withProgramUrl } from "./evaluate.ts";
import { fontNames, sceneNames, soundNames, spriteNames } from "./kaplay-insides.ts";

export { isGuardStop } from "./guard.ts";

// The sizes that FaultSchema accepts.
const MAX_MESSAGE = 2000;
const MAX_STACK = 20_000;
const MAX_NAMES = 300;
const MAX_NAME = 300;

/** Refusals that come as a plain `TypeError`. */
const REFUSAL = /^Failed to fetch|permissions (check|policy)|full ?screen request/i;

/** Game code can throw anything, a revoked proxy or an object with throwing getters included. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function textAt(thrown: unknown, key: string): string {
  const value = attempt(() => (thrown as Record<string, unknown>)[key]);
  return typeof value === "string" ? value : "";
}

function messageOf(thrown: unknown): string {
  if (typeof thrown !== "object" || thrown === null) return attempt(() => String(thrown)) ?? "";
  const message = textAt(thrown, "message");
  if (message !== "") return message;
  const text = attempt(() => String(thrown));
  if (text !== undefined && text !== "[object Object]") return text;
  return attempt(() => JSON.stringify(thrown)) ?? "[object Object]";
}

function namesOf(list: () => Iterable<unknown> | undefined): string[] {
  const names = attempt(() => [...(list() ?? [])]) ?? [];
  return names
    .filter((name): name is string => typeof name === "string" && name.length <= MAX_NAME)
    .slice(0, MAX_NAMES);
}

/** Turns anything that was thrown into a record that can cross to the page. Never throws. */
export function toFault(thrown: unknown, k: KAPLAYCtx | undefined): Fault {
  return {
    kind: "error",
    message: (messageOf(thrown) || '""').slice(0, MAX_MESSAGE),
    stack: withProgramUrl(textAt(thrown, "stack")).slice(0, MAX_STACK),
    known: {
      scenes: namesOf(() => k && sceneNames(k)),
      sprites: namesOf(() => k && spriteNames(k)),
      sounds: namesOf(() => k && soundNames(k)),
      fonts: namesOf(() => k && fontNames(k)),
    },
  };
}

/**
 * For an error outside Kaplay's frame, as after an `await` or in a timer. One in the game's own code
 * leaves its work half done. A refusal by the browser (sound, full screen, the network) does not.
 */
export function breaksGame(thrown: unknown, fault: Fault): boolean {
  if (fault.kind !== "error" || !fault.stack.includes(PROGRAM_URL)) return false;
  return !attempt(() => thrown instanceof DOMException) && !REFUSAL.test(fault.message);
}
