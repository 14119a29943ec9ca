/**
 * Even with `touch-action: none`, Chromium takes a quick stroke for a fling that moves nothing, and
 * spends the next tap on stopping it.
 */
export function preventFlings(surface: HTMLElement): void {
  surface.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}
