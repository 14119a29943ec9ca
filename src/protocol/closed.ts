// What a page can do and the sandbox cannot. A game that tries is told once, at its line.

export const CLOSED_FEATURES = [
  "prompt",
  "confirm",
  "open",
  "print",
  "requestPointerLock",
  "requestFullscreen",
  "WebSocket",
  "EventSource",
  "sendBeacon",
] as const;

export type ClosedFeature = (typeof CLOSED_FEATURES)[number];

export function closedMessage(feature: ClosedFeature): string {
  return `${feature} is not available in Recreo`;
}
