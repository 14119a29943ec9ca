import type { Extension } from "@codemirror/state";
import {
  Decoration,
  keymap,
  ViewPlugin,
  WidgetType,
  type DecorationSet,
  type EditorView,
} from "@codemirror/view";
import { findColours, toHex } from "../direct/colours.ts";
import { findMaps } from "../direct/maps.ts";
import { numberAt } from "../direct/numbers.ts";
import { openPainter, PAINT, PAINT_MAP } from "../direct/painter.ts";
import { openPicker, PICK_COLOUR } from "../direct/picker.ts";
import { BIG_STEP, createStepper, type Target } from "../direct/rewrite.ts";
import { element } from "../shell.ts";
import { wholeText } from "./edits.ts";

export interface DirectEditing {
  extension: Extension;
  /** False when the caret is not on a number. */
  step(view: EditorView, steps: number): boolean;
}

/** Swatches, the painter's button and the keys for both, and stepping numbers. */
export function directEditing(target: () => Target): DirectEditing {
  const stepper = createStepper();

  function step(view: EditorView, steps: number): boolean {
    const spot = numberAt(view.state.field(wholeText), view.state.selection.main.head);
    if (spot !== undefined) stepper(target(), spot, steps);
    return spot !== undefined;
  }

  function openAt(view: EditorView, offset: number): boolean {
    const [text, here] = [view.state.field(wholeText), { start: offset, end: offset }];
    const [[colour], [map]] = [findColours(text, here), findMaps(text, here)];
    const { left = 0, top = 0, bottom = 0 } = view.coordsAtPos(offset) ?? {};
    const anchor = new DOMRect(left, top, 0, bottom - top);
    // Focus would bring up an on-screen keyboard that was not there.
    const file = view.hasFocus ? target() : { ...target(), focus() {} };
    if (colour !== undefined) openPicker(file, colour, anchor);
    else if (map !== undefined) openPainter(file, map, anchor);
    return (colour ?? map) !== undefined;
  }

  /** A swatch, or without a colour the painter's button. */
  class Mark extends WidgetType {
    constructor(readonly hex?: string) {
      super();
    }

    override eq(other: Mark): boolean {
      return other.hex === this.hex;
    }

    toDOM(view: EditorView): HTMLElement {
      const { language } = target();
      const mark = this.hex
        ? element("span", { className: "code-swatch", title: PICK_COLOUR[language] })
        : element("span", { className: "code-paint", title: PAINT_MAP[language] }, PAINT[language]);
      if (this.hex) mark.style.background = `#${this.hex}`;
      // Not part of the text: by keyboard, Alt+Enter does the same.
      mark.ariaHidden = "true";
      mark.addEventListener("mousedown", (event) => event.preventDefault());
      mark.addEventListener("click", () => openAt(view, view.posAtDOM(mark)));
      return mark;
    }
  }

  function marksIn(view: EditorView): DecorationSet {
    const [text, span] = [
      view.state.field(wholeText),
      { start: view.viewport.from, end: view.viewport.to },
    ];
    const swatches = findColours(text, span).map(({ start, rgb }) =>
      Decoration.widget({ widget: new Mark(toHex(rgb)), side: -1 }).range(start),
    );
    const buttons = findMaps(text, span)
      .filter((map) => map.looksDrawn)
      .map(({ start }) => Decoration.widget({ widget: new Mark(), side: -1 }).range(start));
    return Decoration.set([...swatches, ...buttons], true);
  }

  const marks = ViewPlugin.define(
    (view) => ({
      marks: marksIn(view),
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.marks = marksIn(view);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
  const keys = keymap.of([
    ...["Alt", "Ctrl"].flatMap((modifier) => [
      {
        key: `${modifier}-ArrowUp`,
        run: (view: EditorView) => step(view, 1),
        shift: (view: EditorView) => step(view, BIG_STEP),
      },
      {
        key: `${modifier}-ArrowDown`,
        run: (view: EditorView) => step(view, -1),
        shift: (view: EditorView) => step(view, -BIG_STEP),
      },
    ]),
    { key: "Alt-Enter", run: (view) => openAt(view, view.state.selection.main.head) },
  ]);
  return { extension: [marks, keys], step };
}
