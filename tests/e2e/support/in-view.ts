import type { Locator } from "playwright-core";

/** Whether all of it is in the window, with nothing over its corners and none of them scrolled away. */
export function uncovered(part: Locator, margin = 12) {
  return part.evaluate((element, margin) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    // Further in from the sides, where a round corner is no part of it.
    return [left + 12, right - 12].every((x) =>
      [top + margin, bottom - margin].every((y) =>
        element.contains(document.elementFromPoint(x, y)),
      ),
    );
  }, margin);
}

/** Its first and last lines included. */
export const wholeInView = (part: Locator) => uncovered(part, 2);
