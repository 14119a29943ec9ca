import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { project } from "../../../app/open-project.ts";
import type { Play } from "../../../project/facts/check.ts";
import { sentenceOf } from "../../../project/facts/sentences.ts";
import type { Localized } from "../../../project/language.ts";
import { sameFiles, type Project } from "../../../project/project.ts";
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

/** It outlives the panel, which turning a tablet or a look at the code draws anew. */
const last = signal<{ id: string; solution: Project; search: Search } | undefined>(undefined);

function searchOf(id: string): Search {
  const [known, solution] = [last.value, project.value];
  // What was found of other code would be offered as if it were true of this.
  const isCurrent = known?.id === id && solution && sameFiles(known.solution.files, solution.files);
  return isCurrent ? known.search : {};
}

/** The start code or the task may change in another step. */
export function forgetSearch(): void {
  last.value = undefined;
}

export function FactsStep({ id, draft, change }: Editing): JSX.Element {
  const outcome = useRef<HTMLDivElement>(null);
  const { busy, found, failure } = searchOf(id);
  useLayoutEffect(() => {
    if (found ?? failure) outcome.current?.scrollIntoView({ block: "start" });
  }, [found, failure]);

  async function compare(playOf: () => Play): Promise<void> {
    const solution = project.peek();
    if (solution === undefined || searchOf(id).busy) return;
    const show = (search: Search): void => void (last.value = { id, solution, search });
    show({ busy: true });
    const mine = last.peek();
    try {
      const task = [draft.title, draft.task].join("\n");
      const study = await studyPlay(id, solution, playOf(), task);
      if (last.peek() !== mine) return;
      if (study.offers.length === 0) return show({ failure: NOTHING_DIFFERS });
      show({ found: study });
      // A check that is already there stays until another fact is ticked.
      if (draft.facts.length === 0) change({ play: study.play });
    } catch (error) {
      if (last.peek() === mine) show({ failure: reasonOf(error) });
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
