/** Resolves once every promise that can settle without the clock has done so. */
export type Settle = () => Promise<void>;

/**
 * For browsers. They empty the microtask queue after each listener of an event, so one message
 * with many listeners serves many frames, at a fraction of the cost of a task for each.
 */
export function createSettle(checkpointsPerMessage: number): Settle {
  const { port1, port2 } = new MessageChannel();
  const post = port2.postMessage.bind(port2);
  const waiting: (() => void)[] = [];
  let left = 0;

  function refill(): void {
    if (left > 0 || waiting.length === 0) return;
    left = checkpointsPerMessage;
    post(null);
  }

  for (let count = 0; count < checkpointsPerMessage; count++) {
    port1.addEventListener("message", () => {
      left--;
      waiting.shift()?.();
      refill();
    });
  }
  port1.start();

  return () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      refill();
    });
}
