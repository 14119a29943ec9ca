import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { project } from "../../../app/open-project.ts";
import type { Play } from "../../../project/facts/check.ts";
import { sentenceOf } from "../../../project/facts/sentences.ts";
import type { Localized } from "../../../project/language.ts";
import { reasonOf } from "../../../project/refusal.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { Words } from "../../../ui/Words.tsx";
import { runner } from "../../game/open-game.ts";
import type { Study } from "../facts/study.ts";
import type { Editing } from "./editing.ts";
import { FactList, isOffered } from "./FactList.tsx";
import { playInView, studyPlay } from "./trying.ts";

const NOTHING_DIFFERS = {
  es: "En esta partida, tu solución hace lo mismo que el código inicial, o cambia algo que Recreo no mide, como un sonido o un dibujo de `onDraw`. Juega hasta que pase lo que pides, o guárdalo en una variable.",
  en: "In this play your solution does the same as the start code, or changes something that Recreo does not measure, such as a sound or a drawing in `onDraw`. Play until what you ask for happens, or keep it in a variable.",
};

interface Search {
  busy?: boolean;
  found?: Study;
  failure?: Localized;
}

export function FactsStep({ id, draft, change }: Editing): JSX.Element {
  const search = useSignal<Search>({});
  const outcome = useRef<HTMLDivElement>(null);
  const { busy, found, failure } = search.value;
  useLayoutEffect(() => {
    if (found ?? failure) outcome.current?.scrollIntoView({ block: "start" });
  }, [found, failure]);

  async function compare(playOf: () => Play): Promise<void> {
    const solution = project.peek();
    if (solution === undefined || search.peek().busy) return;
    search.value = { busy: true };
    try {
      const task = [draft.title, draft.task].join("\n");
      const study = await studyPlay(id, solution, playOf(), task);
      search.value = study.offers.length > 0 ? { found: study } : { failure: NOTHING_DIFFERS };
      // A check that is already there stays until another fact is ticked.
      if (draft.facts.length === 0) change({ play: study.play });
    } catch (error) {
      search.value = { failure: reasonOf(error) };
    }
  }

  const { play, facts } = draft;
  const isOtherPlay = found !== undefined && found.play.seed !== play?.seed;
  const areListed = found && !isOtherPlay && facts.every((fact) => isOffered(fact, found.offers));
  return (
    <>
      <p>
        {t({
          es: "Juega unos segundos, hasta que pase lo que pides. Recreo repetirá tu partida con el código inicial y con tu solución, y te dirá qué cambia.",
          en: "Play for a few seconds, until what you ask for happens. Recreo will repeat your play on the start code and on your solution, and tell you what differs.",
        })}
      </p>
      <div class="row">
        <Button
          label={{ es: "Jugar desde el principio", en: "Play from the start" }}
          icon="play"
          data-testid="own-play"
          onClick={runner.run}
        />
        <Button
          label={{ es: "Ya jugué: ver qué cambia", en: "I have played: see what differs" }}
          look={found || facts.length > 0 ? "plain" : "primary"}
          data-testid="own-compare"
          onClick={() => compare(playInView)}
        />
      </div>
      <div ref={outcome} class="own-stack">
        <div role="status">
          {busy && <p>{t({ es: "Repitiendo tu partida…", en: "Repeating your play…" })}</p>}
          {failure && (
            <p class="callout warning" data-testid="own-refusal">
              <Words text={failure} />
            </p>
          )}
        </div>
        {found && (
          <FactList
            offers={found.offers}
            ticked={isOtherPlay ? [] : facts}
            onChange={(ticked) => change({ play: found.play, facts: ticked })}
          />
        )}
        {facts.length > 0 && !busy && !areListed && (
          <div class="own-ticked">
            <strong>{t({ es: "Ahora se comprueba", en: "What is checked now" })}</strong>
            <ul>
              {facts.map((fact, index) => (
                <li key={index}>
                  <Words text={sentenceOf(fact)} />
                </li>
              ))}
            </ul>
          </div>
        )}
        {play && !found && !busy && (
          <Button
            label={{ es: "Elegir de la partida guardada", en: "Choose from the saved play" }}
            onClick={() => compare(() => play)}
          />
        )}
      </div>
    </>
  );
}
