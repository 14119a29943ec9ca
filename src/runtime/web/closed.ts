// The browser ignores these in a sandbox, which looks like code that never ran.

import { closedMessage, type ClosedFeature } from "../../protocol/closed.ts";

/** Each call still ends as the browser would end it. `warn` hears of the first of each kind. */
export function tellOfClosedFeatures(warn: (error: Error) => void): void {
  const told = new Set<ClosedFeature>();
  function tell(feature: ClosedFeature): void {
    if (!told.has(feature)) warn(new Error(closedMessage(feature)));
    told.add(feature);
  }

  function answer(owner: object, feature: ClosedFeature, result: unknown): void {
    Reflect.set(owner, feature, () => (tell(feature), result));
  }

  answer(window, "prompt", null);
  answer(window, "confirm", false);
  answer(window, "open", null);
  answer(window, "print", undefined);
  answer(navigator, "sendBeacon", false);
  answer(Element.prototype, "requestPointerLock", Promise.resolve());
  answer(Element.prototype, "requestFullscreen", Promise.resolve());
  for (const feature of ["WebSocket", "EventSource"] as const) {
    const construct = (Native: typeof WebSocket, args: unknown[]): object => {
      tell(feature);
      return Reflect.construct(Native, args);
    };
    Reflect.set(window, feature, new Proxy(window[feature] as typeof WebSocket, { construct }));
  }
}
