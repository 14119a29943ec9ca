import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { openedFrom, project } from "../../app/open-project.ts";
import { placeAt } from "../../project/problem.ts";
import type { Constant, Literal } from "../../protocol/build.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { editText, reveal } from "../code/editing.ts";
import { builtConstants, builtFiles } from "../game/open-game.ts";
import { sliderRange } from "./slider-range.ts";
import "./tweak.css";

/** Looks the constant up again, since an earlier move of this drag may have shifted it. */
function setValue({ file, name }: Constant, value: Literal, gesture?: object): void {
  if (builtFiles.peek() !== project.peek()?.files) return;
  const now = builtConstants.peek().find((other) => other.file === file && other.name === name);
  if (now === undefined || now.value === value) return;
  editText(file, [{ start: now.start, end: now.end, text: JSON.stringify(value) }], gesture);
}

interface ControlProps {
  constant: Constant;
  id: string;
  original: Literal | undefined;
}

function NumberControl({ constant, id, original }: ControlProps): JSX.Element {
  const value = Number(constant.value);
  const gesture = useRef<object | undefined>(undefined);
  const typical = useRef(typeof original === "number" ? original : value);
  const range = useRef(sliderRange(typical.current, value));
  // The scale must not change under a moving thumb.
  if (gesture.current === undefined) range.current = sliderRange(typical.current, value);
  return (
    <>
      <input
        id={id}
        type="range"
        {...range.current}
        value={value}
        onInput={(event) =>
          setValue(constant, event.currentTarget.valueAsNumber, (gesture.current ??= {}))
        }
        onPointerDown={() => (gesture.current = {})}
        onPointerUp={() => (gesture.current = undefined)}
        onKeyUp={() => (gesture.current = undefined)}
        onBlur={() => (gesture.current = undefined)}
      />
      <input
        type="number"
        step="any"
        aria-label={t({ es: `Valor de ${constant.name}`, en: `Value of ${constant.name}` })}
        value={value}
        onChange={({ currentTarget: { valueAsNumber } }) => {
          if (Number.isFinite(valueAsNumber)) setValue(constant, valueAsNumber);
        }}
      />
    </>
  );
}

function Control(props: ControlProps): JSX.Element {
  const { constant, id } = props;
  const { value } = constant;
  if (typeof value === "number") return <NumberControl {...props} />;
  return typeof value === "boolean" ? (
    <input id={id} type="checkbox" checked={value} onChange={() => setValue(constant, !value)} />
  ) : (
    <input
      id={id}
      type="text"
      value={value}
      onChange={(event) => setValue(constant, event.currentTarget.value)}
    />
  );
}

function Tweak({ constant, original }: Omit<ControlProps, "id">): JSX.Element {
  const id = useId();
  const { file, name, comment, start, value } = constant;
  return (
    <li class="tweak">
      <label
        for={id}
        translate={false}
        onDblClick={() => reveal(placeAt(file, project.peek()?.files[file] ?? "", start))}
      >
        <code>{name}</code> <span class="muted">{comment}</span>
      </label>
      <div class="tweak-control">
        <Control {...{ constant, id, original }} />
        <Button
          label={{ es: `Restablecer ${name}`, en: `Put ${name} back` }}
          icon="reset"
          look="quiet"
          showLabel="never"
          disabled={original === undefined || original === value}
          onClick={() => setValue(constant, original ?? value)}
        />
      </div>
    </li>
  );
}

export default function TweakPanel(): JSX.Element {
  const starter = openedFrom.value?.starter.build.constants ?? [];
  const constants = builtConstants.value;
  if (constants.length === 0) {
    return (
      <p class="empty">
        {t({
          es: "Cada constante del código, como const SPEED = 200, tiene aquí su control. Ahora no hay ninguna, o el código tiene un problema.",
          en: "Each constant in the code, such as const SPEED = 200, gets a slider here. Now there is none, or the code has a problem.",
        })}
      </p>
    );
  }
  return (
    <fieldset class="tweak-set" disabled={builtFiles.value !== project.value?.files}>
      <ul class="tweaks">
        {constants.map((constant) => (
          <Tweak
            key={`${constant.file}:${constant.name}`}
            constant={constant}
            original={
              starter.find(({ file, name }) => file === constant.file && name === constant.name)
                ?.value
            }
          />
        ))}
      </ul>
    </fieldset>
  );
}
