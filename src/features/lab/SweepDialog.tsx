import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Localized } from "../../project/language.ts";
import { reasonOf } from "../../project/refusal.ts";
import type { Constant, Literal } from "../../protocol/build.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { closeDialog } from "../../ui/open-dialog.ts";
import { t } from "../../ui/language.ts";
import { builtConstants } from "../game/open-game.ts";
import { sweep } from "./plans.ts";
import { gameCount } from "./playing.ts";
import { askingExercise, MAX_COMPARED } from "./runs.ts";
import { readNumber } from "./typed-values.ts";

export const SWEEP = { es: "Probar valores", en: "Try values" };

function suggested({ name, value }: Constant): Literal[] {
  const planned = askingExercise.peek()?.lab?.sweep;
  if (planned?.constant === name) return planned.values;
  if (typeof value !== "number") return typeof value === "boolean" ? [false, true] : [value];
  const whole = Number.isInteger(value);
  const step = whole ? Math.max(1, Math.round(Math.abs(value) / 4)) : Math.abs(value) / 4;
  return [value - step, value, value + step].map((near) => +near.toPrecision(10));
}

function read(texts: string[], type: string): { values: Literal[]; problem?: Localized } {
  try {
    const typed =
      type === "number"
        ? texts.filter((text) => text.trim() !== "").map(readNumber)
        : texts.filter((text) => text !== "");
    const values = [...new Set<Literal>(typed)];
    if (values.length >= 2) return { values };
    const problem = {
      es: "Escribe al menos dos valores distintos.",
      en: "Write at least two different values.",
    };
    return { values, problem };
  } catch (error) {
    return { values: texts.filter((text) => text !== ""), problem: reasonOf(error) };
  }
}

function ValuesForm({ constant }: { constant: Constant }): JSX.Element {
  const start = suggested(constant);
  const boxes = Array.from({ length: MAX_COMPARED }, (_, at) => String(start[at] ?? ""));
  const texts = useSignal(boxes);
  const refused = useSignal(false);
  const type = typeof constant.value;
  const { values, problem } = type === "boolean" ? { values: start } : read(texts.value, type);
  const total = values.length * gameCount.value;

  function submit(event: Event): void {
    event.preventDefault();
    refused.value = problem !== undefined;
    if (refused.value) return;
    closeDialog();
    void sweep(constant.name, values, { file: constant.file });
  }

  return (
    <form class="lab-sweep" onSubmit={submit}>
      <fieldset>
        <legend>{t({ es: "Valores", en: "Values" })}</legend>
        {type === "boolean" ? (
          <code>false, true</code>
        ) : (
          texts.value.map((text, at) => (
            <input
              key={at}
              type="text"
              // The decimal keyboard of a phone may have no minus.
              inputMode={type === "number" && Number(constant.value) > 0 ? "decimal" : "text"}
              aria-label={t({ es: `Valor ${at + 1}`, en: `Value ${at + 1}` })}
              defaultValue={text}
              onInput={({ currentTarget: { value } }) =>
                (texts.value = texts.value.map((old, index) => (index === at ? value : old)))
              }
            />
          ))
        )}
      </fieldset>
      {refused.value && problem && (
        <p role="alert" class="callout warning">
          {t(problem)}
        </p>
      )}
      <Button
        type="submit"
        label={{ es: `Jugar ${total} partidas`, en: `Play ${total} games` }}
        icon="flask"
        look="primary"
      />
    </form>
  );
}

export function SweepDialog(): JSX.Element {
  const constants = builtConstants.value;
  const wanted = askingExercise.peek()?.lab?.sweep?.constant;
  const chosen = useSignal(
    Math.max(
      0,
      constants.findIndex(({ name }) => name === wanted),
    ),
  );
  const constant = constants[chosen.value];
  if (constant === undefined) {
    return (
      <Dialog title={SWEEP}>
        <p>
          {t({
            es: "No hay constantes que probar. El código debe compilar y tener alguna línea como «const SPEED = 300;».",
            en: "There are no constants to try. The code must build, and have a line such as “const SPEED = 300;”.",
          })}
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title={SWEEP}>
      <p>
        {t({
          es: "El bot juega las mismas partidas con cada valor de una constante. Tu código no cambia.",
          en: "The bot plays the same games with each value of one constant. Your code does not change.",
        })}
      </p>
      <label class="field">
        {t({ es: "Constante", en: "Constant" })}
        <select
          value={chosen.value}
          onChange={(event) => (chosen.value = +event.currentTarget.value)}
        >
          {constants.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {constant.comment && <p class="lab-legend">{constant.comment}</p>}
      <ValuesForm key={chosen.value} constant={constant} />
    </Dialog>
  );
}
