import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { preventFlings } from "../../../editor/direct/flings.ts";
import type { Cells } from "../../../editor/direct/maps.ts";
import { t } from "../../../ui/language.ts";
import { colourName } from "./colours.ts";
import { widthOf, type Point } from "./drawing.ts";
import { Pixels } from "./Pixels.tsx";

/** From a press to its release, by pointer or by key. */
export interface Stroke {
  /** With the right button, or with Delete. */
  erases: boolean;
}

interface EaselProps {
  cells: Cells;
  showsMirror: boolean;
  /** `from` is absent as the stroke begins. */
  draw(stroke: Stroke, to: Point, from?: Point): void;
  /** A letter of the palette was typed. */
  typed(letter: string): void;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const DRAWING_KEYS = [" ", "Enter"];
const ERASING_KEYS = ["Delete", "Backspace"];
const RIGHT_BUTTON = 2;

/** The grid to draw on. */
export function Easel({ cells, showsMirror, draw, typed }: EaselProps): JSX.Element {
  const [columns, rows] = [widthOf(cells), cells.length];
  const surface = useRef<HTMLDivElement>(null);
  const going = useRef<{ stroke: Stroke; at: Point; by: number | "key" } | undefined>(undefined);
  const wanted = useSignal<Point>({ x: 0, y: 0 });
  const byKeyboard = useSignal(false);
  const help = useId();
  useLayoutEffect(() => void (surface.current && preventFlings(surface.current)), []);

  const inside = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(columns - 1, x)),
    y: Math.max(0, Math.min(rows - 1, y)),
  });

  function begin(at: Point, by: number | "key", erases: boolean): void {
    going.current = { stroke: { erases }, at, by };
    wanted.value = at;
    draw(going.current.stroke, at);
  }

  function moveTo(at: Point): void {
    const now = going.current;
    wanted.value = at;
    if (now === undefined || (now.at.x === at.x && now.at.y === at.y)) return;
    going.current = { ...now, at };
    draw(now.stroke, at, now.at);
  }

  function end(by: number | "key"): void {
    if (going.current?.by === by) going.current = undefined;
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = surface.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return {
      x: Math.floor(((clientX - box.left) / box.width) * columns),
      y: Math.floor(((clientY - box.top) / box.height) * rows),
    };
  }

  function onPointerDown(event: PointerEvent): void {
    // A second finger, or the side of a hand.
    if (!event.isPrimary) return;
    surface.current?.setPointerCapture(event.pointerId);
    byKeyboard.value = false;
    begin(inside(pointOf(event)), event.pointerId, event.button === RIGHT_BUTTON);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, at] = [ARROWS[event.key], inside(wanted.value)];
    const erases = ERASING_KEYS.includes(event.key);
    if (arrow) moveTo(inside({ x: at.x + arrow.x, y: at.y + arrow.y }));
    else if (!erases && !DRAWING_KEYS.includes(event.key)) return typed(event.key.toLowerCase());
    else if (!event.repeat) begin(at, "key", erases);
    byKeyboard.value = true;
    event.preventDefault();
  }

  const { x, y } = inside(wanted.value);
  const colour = colourName(cells[y]?.[x] ?? "");
  return (
    <div class="sprite-easel">
      <div
        ref={surface}
        class={`sprite-canvas ${showsMirror ? "mirrored" : ""}`}
        style={{ "--columns": columns, "--rows": rows, "--x": x, "--y": y }}
        data-testid="sprite-canvas"
        role="application"
        tabIndex={0}
        aria-label={t({ es: "Lienzo", en: "Canvas" })}
        aria-describedby={help}
        {...{ onPointerDown, onKeyDown }}
        onPointerMove={(event) => going.current?.by === event.pointerId && moveTo(pointOf(event))}
        onLostPointerCapture={({ pointerId }) => end(pointerId)}
        onKeyUp={({ key }) => [...DRAWING_KEYS, ...ERASING_KEYS].includes(key) && end("key")}
        onBlur={() => end("key")}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Pixels cells={cells} />
        <span class="sprite-cursor" />
      </div>
      <p id={help} class="muted keyboard-only">
        {t({
          es: "Flechas: moverte · Espacio: pintar · Supr: borrar",
          en: "Arrows: move · Space: draw · Delete: erase",
        })}
      </p>
      <p class="visually-hidden" role="status">
        {byKeyboard.value &&
          t({
            es: `Fila ${y + 1}, columna ${x + 1}: ${colour}`,
            en: `Row ${y + 1}, column ${x + 1}: ${colour}`,
          })}
      </p>
    </div>
  );
}
