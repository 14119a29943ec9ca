import type { Localized } from "../../project/language.ts";
import { closeDialog } from "../../ui/open-dialog.ts";
import { element } from "../shell.ts";
import { toHex, type ColourSpot, type Rgb } from "./colours.ts";
import { button, onDrag } from "./controls.ts";
import { showDirectEditor } from "./dialog.tsx";
import { toHsv, toRgb, type Hsv } from "./hsv.ts";
import { beginRewrite, type Target } from "./rewrite.ts";

export const PICK_COLOUR: Localized = { es: "Elegir el color", en: "Pick the color" };

const CHANNELS: Localized[] = [
  { es: "Rojo", en: "Red" },
  { es: "Verde", en: "Green" },
  { es: "Azul", en: "Blue" },
];

interface Slider {
  row: HTMLElement;
  show(value: number, track: Rgb[]): void;
}

function slider(name: string, max: number, onInput: (value: number) => void): Slider {
  const input = element("input", { type: "range", max: String(max) });
  const figure = element("span", { ariaHidden: "true" });
  input.addEventListener("input", () => onInput(input.valueAsNumber));
  return {
    row: element("label", { className: "picker-slider" }, name, input, figure),
    show(value, track) {
      input.value = figure.textContent = String(Math.round(value));
      input.style.background = `linear-gradient(to right, ${track.map((rgb) => `#${toHex(rgb)}`).join()})`;
    },
  };
}

function pure(hue: number): Rgb {
  return toRgb({ hue, saturation: 1, value: 1 });
}

function fraction(value: number, from: number, size: number): number {
  return Math.min(1, Math.max(0, (value - from) / size));
}

export function openPicker(target: Target, spot: ColourSpot, anchor: DOMRect): void {
  const { language } = target;
  const rewrite = beginRewrite(target);
  let rgb = spot.rgb;
  let hsv = toHsv(rgb);

  function choose(newRgb: Rgb, newHsv: Hsv = toHsv(newRgb, hsv.hue)): void {
    [rgb, hsv] = [newRgb, newHsv];
    show();
    if (!rewrite(spot.written(rgb))) closeDialog();
  }
  const chooseHsv = (change: Partial<Hsv>): void =>
    choose(toRgb({ ...hsv, ...change }), { ...hsv, ...change });
  const withChannel = (index: number, value: number): Rgb =>
    rgb.map((old, at) => (at === index ? value : old)) as Rgb;

  // The sliders reach every colour that the square does, so it needs no keys of its own.
  const dot = element("div", { className: "picker-dot" });
  const square = element("div", { className: "picker-square", ariaHidden: "true" }, dot);
  onDrag(square, ({ clientX, clientY }) => {
    const { left, top, width, height } = square.getBoundingClientRect();
    chooseHsv({
      saturation: fraction(clientX, left, width),
      value: 1 - fraction(clientY, top, height),
    });
  });
  const hue = slider({ es: "Tono", en: "Hue" }[language], 360, (value) =>
    chooseHsv({ hue: value }),
  );
  const channels = CHANNELS.map((name, index) =>
    slider(name[language], 255, (value) => choose(withChannel(index, value))),
  );

  function show(): void {
    square.style.backgroundColor = `#${toHex(pure(hsv.hue))}`;
    dot.style.left = `${hsv.saturation * 100}%`;
    dot.style.top = `${(1 - hsv.value) * 100}%`;
    dot.style.backgroundColor = `#${toHex(rgb)}`;
    hue.show(hsv.hue, [0, 60, 120, 180, 240, 300, 360].map(pure));
    channels.forEach((channel, index) =>
      channel.show(rgb[index] ?? 0, [withChannel(index, 0), withChannel(index, 255)]),
    );
  }

  show();
  showDirectEditor(target, {
    className: "picker",
    title: PICK_COLOUR,
    content: [square, hue.row, ...channels.map(({ row }) => row)],
    actions: [button({ es: "Como estaba", en: "As it was" }[language], () => choose(spot.rgb))],
    anchor,
    onKeyDown(event) {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      closeDialog();
    },
    focus: () => hue.row.querySelector("input")?.focus(),
  });
}
