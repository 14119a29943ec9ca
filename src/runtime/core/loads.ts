/** Files arrive when the machine likes. The game sees them before its next step, in the order asked. */
export interface Loads {
  /** Settles as `arriving` does, once the core lets it. */
  hold<Value>(arriving: Promise<Value>): Promise<Value>;
  readonly waiting: boolean;
  /** Waits for the oldest load, and lets the game have it. */
  deliverNext(): Promise<void>;
}

export function createLoads(): Loads {
  const queue: { arrived: Promise<unknown>; deliver(): void }[] = [];
  return {
    hold: (arriving) =>
      new Promise((resolve) => {
        queue.push({ arrived: arriving.catch(() => {}), deliver: () => resolve(arriving) });
      }),
    get waiting() {
      return queue.length > 0;
    },
    async deliverNext() {
      const next = queue.shift();
      await next?.arrived;
      next?.deliver();
    },
  };
}
