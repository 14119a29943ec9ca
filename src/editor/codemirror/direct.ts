import type { Extension } from "@codemirror/state";
import {
  Decoration,
  keymap,
  ViewPlugin,
  WidgetType,
  type DecorationSet,
  type EditorView,
} from "@codemirror/view";
import { EDIT_ART, findArt, findPlainMaps, markOf, type ArtKind } from "../direct/art.ts";
import { findColours, toHex } from "../direct/colours.ts";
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

/** Swatches, the buttons of maps and of art, the keys for them, and stepping numbers. */
export function directEditing(
  target: () => Target,
  editArt: (offset: number) => void,
): DirectEditing {
  const stepper = createStepper();

  function step(view: EditorView, steps: number): boolean {
    const spot = numberAt(view.state.field(wholeText), view.state.selection.main.head);
    if (spot !== undefined) stepper(target(), spot, steps);
    return spot !== undefined;
  }

  function openAt(view: EditorView, offset: number): boolean {
    const [text, here] = [view.state.field(wholeText), { start: offset, end: offset }];
    const art = findArt(text, here).find((spot) => spot.editable);
    if (art !== undefined) {
      editArt(art.start);
      return true;
    }
    const [[colour], [map]] = [findColours(text, here), findPlainMaps(text, here)];
    const { left = 0, top = 0, bottom = 0 } = view.coordsAtPos(offset) ?? {};
    const anchor = new DOMRect(left, top, 0, bottom - top);
    // Focus would bring up an on-screen keyboard that was not there.
    const file = view.hasFocus ? target() : { ...target(), focus() {} };
    if (colour !== undefined) openPicker(file, colour, anchor);
    else if (map !== undefined) openPainter(file, map, anchor);
    return (colour ?? map) !== undefined;
  }

  /** A swatch, the button of a piece of art, or with neither the painter's button. */
  class Mark extends WidgetType {
    constructor(
      readonly hex?: string,
      readonly art?: ArtKind,
    ) {
      super();
    }

    override eq(other: Mark): boolean {
      return other.hex === this.hex && other.art === this.art;
    }

    toDOM(view: EditorView): HTMLElement {
      const { language } = target();
      const [title, label] = this.art ? [EDIT_ART, markOf(this.art)] : [PAINT_MAP, PAINT];
      const mark = this.hex
        ? element("span", { className: "code-swatch", title: PICK_COLOUR[language] })
        : element("span", { className: "code-paint", title: title[language] }, label[language]);
      mark.classList.toggle("code-art", this.art !== undefined);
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
    const buttons = findPlainMaps(text, span)
      .filter((map) => map.looksDrawn)
      .map(({ start }) => Decoration.widget({ widget: new Mark(), side: -1 }).range(start));
    const art = findArt(text, span)
      .filter((spot) => spot.editable)
      .map(({ kind, markAt }) =>
        Decoration.widget({ widget: new Mark(undefined, kind), side: 1 }).range(markAt),
      );
    return Decoration.set([...swatches, ...buttons, ...art], true);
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
