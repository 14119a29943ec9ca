import { useSignal, type Signal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { t } from "./language.ts";

const MIN_SHARE = 20;
const MAX_SHARE = 80;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -2,
  ArrowUp: -2,
  ArrowRight: 2,
  ArrowDown: 2,
  Home: -100,
  End: 100,
};

interface SplitterProps {
  axis: "x" | "y";
  /** The percentage of the parent that lies before the splitter. Unset, the stylesheet places it. */
  share: Signal<number | undefined>;
  label: Localized;
  class?: string;
}

export function Splitter({ axis, share, label, class: extra = "" }: SplitterProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const measured = useSignal(0);

  function shareAt({ x, y }: { x: number; y: number }): number {
    const box = element.current?.parentElement?.getBoundingClientRect() ?? new DOMRect();
    return 100 * (axis === "x" ? (x - box.x) / box.width : (y - box.y) / box.height);
  }

  function measure(): number {
    return (measured.value = shareAt(element.current?.getBoundingClientRect() ?? new DOMRect()));
  }
  useEffect(() => void measure(), [share.value]);

  function moveTo(percent: number): void {
    share.value = Math.round(Math.min(MAX_SHARE, Math.max(MIN_SHARE, percent)) * 10) / 10;
  }

  function drag(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) moveTo(shareAt(event));
  }

  return (
    <div
      ref={element}
      class={`splitter splitter-${axis} ${extra}`}
      role="separator"
      tabIndex={0}
      aria-label={t(label)}
      aria-orientation={axis === "x" ? "vertical" : "horizontal"}
      aria-valuemin={MIN_SHARE}
      aria-valuemax={MAX_SHARE}
      aria-valuenow={Math.round(share.value ?? measured.value)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onMouseDown={(event) => event.preventDefault()}
      onPointerMove={drag}
      // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
      onTouchMove={(event) => event.preventDefault()}
      onDblClick={() => (share.value = undefined)}
      onKeyDown={(event) => {
        const step = KEY_STEPS[event.key];
        if (step === undefined) return;
        event.preventDefault();
        moveTo(measure() + step);
      }}
    />
  );
}
