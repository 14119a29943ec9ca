import { SCRIPT_EXPORTS } from "../protocol/script.ts";

/** No network at all. Workers started by the frame inherit this. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  ...["img", "media", "font", "connect"].map((kind) => `${kind}-src blob: data:`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** What a frame tells the page each time its document runs. */
export const BOOTED = "recreo:booted";

/** All that the frame knows by itself: take one script from the page, and hand it the port. */
const DOCUMENT = `<!doctype html><html translate="no"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<style>html,body{margin:0;width:100%;height:100%;overflow:hidden;background:#000}canvas{display:block}</style>
<body><script>parent.postMessage("${BOOTED}","*");
addEventListener("message",function boot(event){if(event.source!==parent)return;
removeEventListener("message",boot);
new Function(event.data+"\\nreturn ${SCRIPT_EXPORTS}\\n//# sourceURL=recreo-runtime.js")().start(event.ports[0])})</script>`;

export interface Frame {
  readonly element: HTMLIFrameElement;
  /** Messages wait in the port until the frame's script listens. What arrives is untrusted. */
  readonly port: MessagePort;
  remove(): void;
}

/** Chromium keeps a hung process for half a second after its last frame, and puts new ones in it. */
const PROCESS_EXIT_MS = 1500;

const alive = new Set<Frame>();
let processGoneAt = 0;

/**
 * A frame at an opaque origin that runs `script`: a `?script` bundle that exports `start(port)`.
 * `removed` is called once, whoever removes the frame.
 */
export function createFrame(parent: HTMLElement, script: string, removed?: () => void): Frame {
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.allow = "autoplay *; gamepad *";
  element.srcdoc = DOCUMENT;
  const channel = new MessageChannel();
  element.addEventListener(
    "load",
    () => element.contentWindow?.postMessage(script, "*", [channel.port2]),
    { once: true },
  );
  const frame: Frame = {
    element,
    port: channel.port1,
    remove() {
      if (!alive.delete(frame)) return;
      channel.port1.close();
      element.remove();
      removed?.();
    },
  };
  alive.add(frame);
  const wait = processGoneAt - performance.now();
  if (wait > 0) setTimeout(() => alive.has(frame) && parent.append(element), wait);
  else parent.append(element);
  return frame;
}

/** Sandboxed frames share one process: when one hangs, only removing all of them recovers. */
export function removeAllFrames(): void {
  processGoneAt = performance.now() + PROCESS_EXIT_MS;
  for (const frame of [...alive]) frame.remove();
}
