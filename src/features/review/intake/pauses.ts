const WORKING_MS = 50;

/** For a long loop: awaiting the result gives the page a turn whenever one is due. */
export function createPauses(): () => Promise<void> {
  let restedAt = performance.now();
  return async () => {
    if (performance.now() - restedAt < WORKING_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  };
}
