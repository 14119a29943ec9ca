import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Scrolls to the parts of a scroller that `selectors` name, whenever `inputs` change. Where they
 * do not all fit, the last one wins. They stay in view as the scroller changes size, until the
 * student scrolls elsewhere.
 */
export function useInView(
  selectors: string[],
  inputs: unknown[],
): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (box === null) return;
    let placedAt: number | undefined;
    const place = (): void => {
      if (box.clientHeight === 0 || box.scrollTop !== (placedAt ?? box.scrollTop)) return;
      for (const selector of selectors)
        box.querySelector(selector)?.scrollIntoView({ block: "nearest" });
      placedAt = box.scrollTop;
    };
    place();
    const sizes = new ResizeObserver(place);
    sizes.observe(box);
    return () => sizes.disconnect();
  }, inputs);
  return scroller;
}
