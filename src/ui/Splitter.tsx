import type { Signal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import type { Localized } from "../project/language.ts";
import { t } from "./language.ts";

const MIN_SHARE = 20;
const MAX_SHARE = 80;
const EVEN_SHARE = 50;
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
  /** The percentage of the parent that lies before the splitter. */
  share: Signal<number>;
  label: Localized;
}

export function Splitter({ axis, share, label }: SplitterProps): JSX.Element {
  function moveTo(percent: number): void {
    share.value = Math.round(Math.min(MAX_SHARE, Math.max(MIN_SHARE, percent)) * 10) / 10;
  }

  function drag(event: TargetedPointerEvent<HTMLElement>): void {
    const box = event.currentTarget.parentElement?.getBoundingClientRect();
    if (box === undefined || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const along =
      axis === "x" ? (event.clientX - box.x) / box.width : (event.clientY - box.y) / box.height;
    moveTo(along * 100);
  }

  return (
    <div
      class={`splitter splitter-${axis}`}
      role="separator"
      tabIndex={0}
      aria-label={t(label)}
      aria-orientation={axis === "x" ? "vertical" : "horizontal"}
      aria-valuemin={MIN_SHARE}
      aria-valuemax={MAX_SHARE}
      aria-valuenow={Math.round(share.value)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onMouseDown={(event) => event.preventDefault()}
      onPointerMove={drag}
      // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
      onTouchMove={(event) => event.preventDefault()}
      onDblClick={() => moveTo(EVEN_SHARE)}
      onKeyDown={(event) => {
        const step = KEY_STEPS[event.key];
        if (step === undefined) return;
        event.preventDefault();
        moveTo(share.value + step);
      }}
    />
  );
}
