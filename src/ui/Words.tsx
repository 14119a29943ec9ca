import type { JSX } from "preact";
import type { Localized } from "../project/language.ts";
import { t } from "./language.ts";

/** A message whose `names in backticks` are shown as code. All of it stays text. */
export function Words({ text }: { text: Localized }): JSX.Element {
  const parts = t(text).split(/`([^`]+)`/);
  return (
    <span>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <code key={index} translate={false}>
            {part}
          </code>
        ),
      )}
    </span>
  );
}
