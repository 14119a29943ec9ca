import type { JSX } from "preact";
import type { Fact } from "../../../project/facts/check.ts";
import { sentenceOf } from "../../../project/facts/sentences.ts";
import { t } from "../../../ui/language.ts";
import { Words } from "../../../ui/Words.tsx";
import type { Offer } from "../facts/ranking.ts";

const CAUTIONS = {
  fragile: {
    es: "Poco fiable: cambia con el azar o con un instante de diferencia. Una respuesta correcta podría fallar.",
    en: "Unreliable: it changes with luck, or with a moment's difference. A right answer might fail.",
  },
  indirect: {
    es: "Depende del camino exacto que siguen las cosas. Podría fallar una respuesta con cifras un poco distintas.",
    en: "It depends on the exact path that things take. An answer with slightly different figures might fail.",
  },
  unsaid: {
    es: "Usa un nombre, una cifra o unas palabras de tu solución. Si lo marcas, dilo en el enunciado.",
    en: "It uses a name, a figure or words from your solution. If you tick it, give them in the task.",
  },
};

const ANY_MORE = { es: "Vale cualquier valor mayor", en: "Any larger value will do" };
const ANY_LESS = { es: "Vale cualquier valor menor", en: "Any smaller value will do" };

/** Stored facts come back as equal copies. */
const isSame = (one: Fact, other?: Fact): boolean =>
  other !== undefined && one.step === other.step && sentenceOf(one).en === sentenceOf(other).en;

export const isOffered = (ticked: Fact, offers: Offer[]): boolean =>
  offers.some(({ fact, loose }) => isSame(ticked, fact) || isSame(ticked, loose));

interface FactListProps {
  offers: Offer[];
  ticked: Fact[];
  onChange(facts: Fact[]): void;
}

export function FactList({ offers, ticked, onChange }: FactListProps): JSX.Element {
  const chosen = offers.map(({ fact, loose }) =>
    [fact, loose].find((offered) => ticked.some((it) => isSame(it, offered))),
  );
  const choose = (index: number, fact: Fact | undefined): void =>
    onChange(chosen.flatMap((old, at) => (at === index ? fact : old) ?? []));
  return (
    <fieldset class="own-facts">
      <legend>{t({ es: "Marca lo que cuenta", en: "Tick what counts" })}</legend>
      {offers.map(({ fact, loose, caution }, index) => (
        <div key={index} data-testid="own-fact">
          <label>
            <input
              type="checkbox"
              checked={chosen[index] !== undefined}
              onChange={({ currentTarget }) =>
                choose(index, currentTarget.checked ? fact : undefined)
              }
            />
            <span>
              <Words text={sentenceOf(chosen[index] ?? fact)} />
              {caution && <small>{t(CAUTIONS[caution])}</small>}
            </span>
          </label>
          {loose && chosen[index] && (
            <label class="own-loose">
              <input
                type="checkbox"
                checked={chosen[index] === loose}
                onChange={({ currentTarget }) =>
                  choose(index, currentTarget.checked ? loose : fact)
                }
              />
              {t(loose.test === "above" ? ANY_MORE : ANY_LESS)}
            </label>
          )}
        </div>
      ))}
    </fieldset>
  );
}
