import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { CLEAR, PIXEL_COLORS } from "../../../catalog/art.ts";
import type { Cells } from "../../../editor/direct/maps.ts";
import { t } from "../../../ui/language.ts";
import { colourName } from "./colours.ts";
import { flipped, mirrored, resizedFrames, widthOf, withFill, withLine } from "./drawing.ts";
import type { Point } from "./drawing.ts";
import { Easel, type Stroke } from "./Easel.tsx";
import { Frames } from "./Frames.tsx";
import { ToolButton } from "./ToolButton.tsx";
import "./sprite.css";

const SIZES = [8, 12, 16, 20, 24, 28, 32];
const LETTERS = [...Object.keys(PIXEL_COLORS), CLEAR];
const DRAWING_TOOLS = ["pencil", "fill", "eraser"] as const;
/** The colours on which a white letter reads better than a black one. */
const DARK = "kdmbv";

function Palette(props: { chosen: string; choose(letter: string): void }): JSX.Element {
  return (
    <div class="sprite-palette" role="radiogroup" aria-label={t({ es: "Color", en: "Colour" })}>
      {LETTERS.map((letter) => (
        <label key={letter} class="art-choice" title={colourName(letter)}>
          <input
            type="radio"
            name="colour"
            checked={letter === props.chosen}
            aria-label={`${colourName(letter)} (${letter})`}
            onClick={() => props.choose(letter)}
          />
          <span
            class={DARK.includes(letter) ? "dark" : ""}
            style={{ background: PIXEL_COLORS[letter] }}
            data-letter={letter}
          />
        </label>
      ))}
    </div>
  );
}

function SizeField({ cells, resize }: { cells: Cells; resize(size: number): void }): JSX.Element {
  const [columns, rows] = [widthOf(cells), cells.length];
  const listed = columns === rows && SIZES.includes(rows);
  return (
    <label class="sprite-size">
      {t({ es: "Tamaño", en: "Size" })}
      <select
        value={listed ? rows : ""}
        onChange={({ currentTarget }) => resize(Number(currentTarget.value))}
      >
        {!listed && <option value="">{`${columns} × ${rows}`}</option>}
        {SIZES.map((size) => (
          <option key={size} value={size}>{`${size} × ${size}`}</option>
        ))}
      </select>
    </label>
  );
}

interface SpriteEditorProps {
  frames: Cells[];
  nameField: JSX.Element;
  /** Calls in a row with the same `gesture` are one undo step. */
  change(next: (frames: Cells[]) => Cells[], gesture?: object): void;
}

export function SpriteEditor({ frames, nameField, change }: SpriteEditorProps): JSX.Element {
  const tool = useSignal<(typeof DRAWING_TOOLS)[number]>("pencil");
  const colour = useSignal("r");
  const mirror = useSignal(false);
  const chosenFrame = useSignal(0);
  const current = Math.min(chosenFrame.value, frames.length - 1);
  const cells = frames[current] ?? [];

  function changeFrame(next: (cells: Cells) => Cells, gesture?: object): void {
    change((all) => all.map((one, index) => (index === current ? next(one) : one)), gesture);
  }

  function draw(stroke: Stroke, to: Point, from?: Point): void {
    const fills = tool.value === "fill";
    if (fills && from !== undefined) return;
    const letter = stroke.erases || tool.value === "eraser" ? CLEAR : colour.value;
    const apply = (frame: Cells, start: Point, end: Point): Cells =>
      fills ? withFill(frame, end, letter) : withLine(frame, start, end, letter);
    changeFrame((frame) => {
      const drawn = apply(frame, from ?? to, to);
      return mirror.value ? apply(drawn, mirrored(frame, from ?? to), mirrored(frame, to)) : drawn;
    }, stroke);
  }

  function chooseColour(letter: string): void {
    if (!LETTERS.includes(letter)) return;
    colour.value = letter;
    if (tool.value === "eraser") tool.value = "pencil";
  }

  return (
    <>
      <div class="sprite-desk">
        <Easel {...{ cells, draw }} showsMirror={mirror.value} typed={chooseColour} />
        <div class="sprite-tools" role="group" aria-label={t({ es: "Herramientas", en: "Tools" })}>
          {DRAWING_TOOLS.map((name) => (
            <ToolButton
              key={name}
              tool={name}
              pressed={tool.value === name}
              onClick={() => (tool.value = name)}
            />
          ))}
          <ToolButton
            tool="mirror"
            pressed={mirror.value}
            onClick={() => (mirror.value = !mirror.value)}
          />
          <ToolButton tool="flip" onClick={() => changeFrame(flipped)} />
        </div>
        <Palette chosen={colour.value} choose={chooseColour} />
      </div>
      <Frames
        {...{ frames, current }}
        choose={(index) => (chosenFrame.value = index)}
        add={() => {
          change((all) => all.flatMap((one, index) => (index === current ? [one, one] : [one])));
          chosenFrame.value = current + 1;
        }}
        remove={() => change((all) => all.filter((_, index) => index !== current))}
      />
      <div class="row art-fields">
        {nameField}
        <SizeField cells={cells} resize={(size) => change((all) => resizedFrames(all, size))} />
      </div>
    </>
  );
}
