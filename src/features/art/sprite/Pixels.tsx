import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PIXEL_COLORS } from "../../../catalog/art.ts";
import type { Cells } from "../../../editor/direct/maps.ts";
import { widthOf } from "./drawing.ts";

/** One frame as a picture. The style sheet gives it its size. */
export function Pixels({ cells }: { cells: Cells }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, widthOf(cells), cells.length);
    cells.forEach((row, y) =>
      row.forEach((letter, x) => {
        pen.fillStyle = PIXEL_COLORS[letter] ?? "transparent";
        pen.fillRect(x, y, 1, 1);
      }),
    );
  }, [cells.join("\n")]);
  return (
    <canvas
      ref={canvas}
      class="pixels"
      width={widthOf(cells)}
      height={cells.length}
      aria-hidden="true"
    />
  );
}
