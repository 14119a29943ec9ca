import { BOOTED, type Frame } from "./frame.ts";

/** A frame's own message may reach the page just after its `load`. */
const GRACE_MS = 500;

/**
 * Game code can reload its frame, or try to take it to another address, which the page's policy
 * blocks. Either way the frame loads again, but only a reload runs the frame's document again.
 */
export function watchUnloading(
  { element }: Frame,
  until: AbortSignal,
  told: (how: "reloaded" | "navigated") => void,
): void {
  let [boots, loads] = [0, 0];
  function onMessage({ source, data }: MessageEvent): void {
    if (source === element.contentWindow && data === BOOTED && ++boots === 2) told("reloaded");
  }
  function onLoad(): void {
    if (++loads === 2) setTimeout(() => until.aborted || boots > 1 || told("navigated"), GRACE_MS);
  }
  addEventListener("message", onMessage, { signal: until });
  element.addEventListener("load", onLoad, { signal: until });
}
