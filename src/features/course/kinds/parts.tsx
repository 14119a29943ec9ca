// What the three kinds of step have in common.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { StepTarget } from "../../../catalog/exercises.ts";
import type { GivenLine, Html } from "../../../catalog/prose.ts";
import type { Localized } from "../../../project/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { Prose } from "../Prose.tsx";
import { tryLines } from "./try-lines.ts";

export interface KindProps<Kind> {
  puzzle: Kind;
  target: StepTarget;
  passed: boolean;
  picks: number[];
  keep(picks: number[]): void;
}

export const textsOf = (lines: GivenLine[]): string[] => lines.map(({ text }) => text);

/** With no `depth`, the line keeps its own indentation. */
export function Line({ line, depth }: { line: GivenLine; depth?: number }): JSX.Element {
  const spaces = depth === undefined ? Math.max(0, line.text.search(/\S/)) : 2 * depth;
  return (
    <code
      class="given-line"
      translate={false}
      style={{ marginLeft: `${spaces}ch` }}
      dangerouslySetInnerHTML={{ __html: line.html }}
    />
  );
}

/** The first time, the button beside Check puts them in. */
export function TryAgainButton(props: { target: StepTarget; lines: string[] }): JSX.Element {
  return (
    <Button
      label={{ es: "Poner las líneas otra vez", en: "Put the lines in again" }}
      icon="play"
      onClick={() => tryLines(props.target, props.lines)}
    />
  );
}

/** What the student has found out. It comes into view when it appears. */
export function Outcome(props: { shown: boolean; lead?: Localized; html: Html }): JSX.Element {
  const { shown, lead, html } = props;
  const box = useRef<HTMLDivElement>(null);
  const wasShown = useRef(shown);
  useEffect(() => {
    if (shown && !wasShown.current) box.current?.scrollIntoView({ block: "nearest" });
    wasShown.current = shown;
  }, [shown]);
  return (
    <div ref={box} aria-live="polite">
      {shown && (
        <div class="callout" data-testid="outcome">
          {lead && <strong>{t(lead)}</strong>}
          <Prose html={html} />
        </div>
      )}
    </div>
  );
}
