import type { JSX } from "preact";
import { headingOf, idOf, type Entry } from "../../catalog/reference/entry.ts";
import { t } from "../../ui/language.ts";
import { drawScratch } from "../../ui/scratch.ts";
import { Words } from "../../ui/Words.tsx";
import { Example } from "./Example.tsx";
import "../../ui/scratch.css";

interface EntryCardProps {
  entry: Entry;
  isOpen: boolean;
  toggle(): void;
}

export function EntryCard({ entry, isOpen, toggle }: EntryCardProps): JSX.Element {
  return (
    <li class="entry" data-testid="reference-entry" data-name={idOf(entry)}>
      <button type="button" class="entry-head" aria-expanded={isOpen} onClick={toggle}>
        <code translate={false}>{headingOf(entry)}</code> <span>{t(entry.title)}</span>
      </button>
      {isOpen && (
        <div class="entry-body">
          <p>
            <Words text={entry.text} />
          </p>
          <Example entry={entry} />
          {entry.scratch && (
            <div class="entry-scratch">
              <span class="muted">{t({ es: "En Scratch:", en: "In Scratch:" })}</span>
              <div dangerouslySetInnerHTML={{ __html: drawScratch(t(entry.scratch)) }} />
            </div>
          )}
        </div>
      )}
    </li>
  );
}
