import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lookedUp } from "../../app/reference.ts";
import type { Entry } from "../../catalog/reference/entry.ts";
import { entryFor, TOPICS } from "../../catalog/reference/reference.ts";
import { language, t } from "../../ui/language.ts";
import { EntryCard } from "./EntryCard.tsx";
import { search } from "./search.ts";
import "./reference.css";

export default function ReferencePanel(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const query = useSignal("");
  const opened = useSignal<Entry | undefined>(undefined);
  const results = useComputed(() =>
    query.value.trim() === "" ? undefined : search(query.value, language.value),
  );

  /** After the render that opens it. */
  function bringUp(entry: Entry | undefined): void {
    opened.value = entry;
    requestAnimationFrame(() => {
      const head = list.current?.querySelector<HTMLElement>("[aria-expanded=true]");
      head?.focus({ preventScroll: true });
      if (head) list.current?.scrollTo(0, head.offsetTop);
    });
  }

  useEffect(() => {
    const request = lookedUp.value;
    if (request === undefined) return;
    lookedUp.value = undefined;
    if (request.name === undefined) return field.current?.focus();
    query.value = "";
    bringUp(entryFor(request.name));
  }, [lookedUp.value]);

  function onInput(text: string): void {
    query.value = text;
    // Most often the best result is the answer.
    opened.value = results.value?.[0];
    list.current?.scrollTo(0, 0);
  }

  const cards = (entries: Entry[]): JSX.Element => (
    <ul>
      {entries.map((entry) => (
        <EntryCard
          key={entry.names}
          entry={entry}
          isOpen={entry === opened.value}
          toggle={() => bringUp(entry === opened.value ? undefined : entry)}
        />
      ))}
    </ul>
  );

  const found = results.value;
  return (
    <div class="reference">
      <div class="reference-search" role="search">
        <input
          ref={field}
          type="search"
          data-testid="reference-search"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={200}
          aria-label={t({ es: "Buscar en la referencia", en: "Search the reference" })}
          placeholder={t({
            es: "Busca: mover, saltar, sonido…",
            en: "Search: move, jump, sound…",
          })}
          value={query.value}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
        <span class="muted" role="status">
          {found &&
            t({
              es: found.length === 1 ? "1 resultado" : `${found.length} resultados`,
              en: found.length === 1 ? "1 result" : `${found.length} results`,
            })}
        </span>
      </div>
      <div class="reference-list" ref={list}>
        {found?.length === 0 && (
          <p class="empty">
            {t({
              es: "No hay nada con esas palabras. Prueba con una sola, como «girar» o «tecla», o borra la búsqueda para verlo todo.",
              en: "Nothing has those words. Try just one, such as “turn” or “key”, or clear the search to see everything.",
            })}
          </p>
        )}
        {found
          ? cards(found)
          : TOPICS.map(({ title, entries }) => (
              <section key={title.en}>
                <h2>{t(title)}</h2>
                {cards(entries)}
              </section>
            ))}
      </div>
    </div>
  );
}
