import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ordering } from "../../../catalog/prose.ts";
import { preventFlings } from "../../../editor/direct/flings.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/language.ts";
import { depthsOf, indented, orderOf } from "./given-lines.ts";
import { Line, Outcome, textsOf, TryAgainButton, type KindProps } from "./parts.tsx";

const MOVES = [
  { by: -1, icon: "up", es: "Subir", en: "Move up" },
  { by: 1, icon: "down", es: "Bajar", en: "Move down" },
] as const;

function prepareGrip(grip: HTMLElement | null): void {
  if (grip) preventFlings(grip);
}

/** Any order that works passes: the check plays the game that the lines make. */
export function OrderLines({
  puzzle,
  target,
  passed,
  picks,
  keep,
}: KindProps<Ordering>): JSX.Element {
  const order = orderOf(puzzle.lines.length, picks);
  const lines = order.flatMap((index) => puzzle.lines[index] ?? []);
  const depths = depthsOf(textsOf(lines));
  const list = useRef<HTMLOListElement>(null);
  const dragged = useSignal<number | undefined>(undefined);
  const moved = useSignal<number | undefined>(undefined);
  const pressed = useRef<HTMLElement | undefined>(undefined);
  // An element that is moved in the page loses the focus.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = undefined;
  }, [order.join()]);

  function move(line: number, to: number): void {
    if (to < 0 || to >= order.length || order[to] === line) return;
    const others = order.filter((other) => other !== line);
    moved.value = line;
    keep([...others.slice(0, to), line, ...others.slice(to)]);
  }

  function grab(event: PointerEvent, line: number): void {
    // A finger drags by the grip alone, so that the rest of the row still scrolls the panel.
    const handle = event.pointerType === "touch" ? ".grip" : ".grip, .given-line";
    if (event.button !== 0 || !(event.target as Element).closest(handle)) return;
    list.current?.setPointerCapture(event.pointerId);
    dragged.value = line;
  }

  function drag({ clientY }: PointerEvent): void {
    const line = dragged.value;
    if (line === undefined) return;
    const boxes = [...(list.current?.children ?? [])].map((row) => row.getBoundingClientRect());
    const above = boxes.filter((box, at) => order[at] !== line && box.y + box.height / 2 < clientY);
    move(line, above.length);
  }

  const place = order.indexOf(moved.value ?? -1) + 1;
  return (
    <>
      <ol
        ref={list}
        class="order-lines prose"
        onPointerMove={drag}
        onLostPointerCapture={({ target }) =>
          target === list.current && (dragged.value = undefined)
        }
      >
        {order.map((line, at) => (
          <li
            key={line}
            class={line === dragged.value ? "dragged" : ""}
            data-testid="order-line"
            onPointerDown={(event) => grab(event, line)}
          >
            <span ref={prepareGrip} class="grip">
              <Icon name="sort" />
            </span>
            <Line line={lines[at]!} depth={depths[at]} />
            {MOVES.map(({ by, icon, es, en }) => (
              <Button
                key={by}
                label={{
                  es: `${es}: ${lines[at]?.text.trim()}`,
                  en: `${en}: ${lines[at]?.text.trim()}`,
                }}
                icon={icon}
                look="quiet"
                showLabel="never"
                aria-disabled={order[at + by] === undefined}
                onClick={({ currentTarget }) => {
                  pressed.current = currentTarget;
                  move(line, at + by);
                }}
              />
            ))}
          </li>
        ))}
      </ol>
      <p class="visually-hidden" role="status">
        {place > 0 && t({ es: `Ahora es la línea ${place}.`, en: `It is now line ${place}.` })}
      </p>
      {passed && <TryAgainButton target={target} lines={indented(textsOf(lines))} />}
      <Outcome shown={passed} html={puzzle.outcome} />
    </>
  );
}
