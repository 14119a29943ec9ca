import type { JSX } from "preact";
import { project } from "../../app/open-project.ts";
import type { Place } from "../../project/problem.ts";
import { t } from "../../ui/language.ts";
import { reveal } from "./editing.ts";
import "./place-link.css";

/** Goes to a line of the code. It names the file only where there are several. */
export function PlaceLink({ place }: { place: Place }): JSX.Element {
  const { file, line } = place;
  const alone = Object.keys(project.peek()?.files ?? {}).length === 1;
  return (
    <button
      type="button"
      class="place-link"
      data-file={file}
      data-line={line}
      onClick={() => reveal(place, { focus: true })}
    >
      {alone ? t({ es: `línea ${line}`, en: `line ${line}` }) : `${file}:${line}`}
    </button>
  );
}
