import { editor, KeyCode, KeyMod, type IDisposable } from "monaco-editor/editor";
import type { Language, Localized } from "../../project/language.ts";
import { EDIT_ART, findArt, findPlainMaps, markOf, type ArtSpot } from "../direct/art.ts";
import { findColours, toHex } from "../direct/colours.ts";
import { findNumbers, numberAt } from "../direct/numbers.ts";
import { openPainter, PAINT, PAINT_MAP } from "../direct/painter.ts";
import { openPicker, PICK_COLOUR } from "../direct/picker.ts";
import { BIG_STEP, createStepper, type Target } from "../direct/rewrite.ts";
import { element, IS_APPLE } from "../shell.ts";
import { lineAround, nearest, type Span } from "../text.ts";
import { rangeOf, type Documents } from "./documents.ts";
import { createScrubber } from "./scrubber.ts";

const REDRAW_MS = 50;
const MOST_MARKS = 1000;
const NO_BREAK_SPACE = "\u00a0";

const STEPS: { steps: number; label: Localized }[] = [
  { steps: 1, label: { es: "Aumentar el número", en: "Increase the number" } },
  { steps: -1, label: { es: "Reducir el número", en: "Decrease the number" } },
  { steps: BIG_STEP, label: { es: "Aumentar mucho el número", en: "Increase the number a lot" } },
  { steps: -BIG_STEP, label: { es: "Reducir mucho el número", en: "Decrease the number a lot" } },
];

/** Chromebooks keep Alt with an arrow for themselves, and Macs Ctrl. The last is the one shown. */
function stepKeys(steps: number): number[] {
  const key =
    (steps > 0 ? KeyCode.UpArrow : KeyCode.DownArrow) | (Math.abs(steps) > 1 ? KeyMod.Shift : 0);
  return IS_APPLE ? [KeyMod.Alt | key] : [KeyMod.Alt | key, KeyMod.CtrlCmd | key];
}

/** Numbers, colours, maps and art: their marks in the code, their commands and their keys. */
export function provideDirectEditing(
  view: editor.IStandaloneCodeEditor,
  documents: Documents,
  language: Language,
  editArt: (file: string, offset: number) => void,
): IDisposable[] {
  const marks = view.createDecorationsCollection();
  const swatchStyles = view.getContainerDomNode().appendChild(element("style"));
  const step = createStepper();
  const [onNumber, onColour, onMap, onArt, hasNumber, hasColour, hasMap] = [
    "onNumber",
    "onColour",
    "onMap",
    "onArt",
    "hasNumber",
    "hasColour",
    "hasMap",
  ].map((name) => view.createContextKey<boolean>(name, false));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function target(): Target {
    const document = documents.withModel(view.getModel());
    return {
      language,
      text: () => (document?.model.isDisposed() ? undefined : document?.text),
      edit: (edits, gesture) => document?.edit(edits, gesture, view),
      focus: () => view.focus(),
    };
  }

  const text = (): string => target().text() ?? "";

  function caret(): number {
    const position = view.getPosition();
    return (position && view.getModel()?.getOffsetAt(position)) ?? 0;
  }

  function open<Spot extends Span>(
    spots: Spot[],
    offset: number,
    opener: (target: Target, spot: Spot, anchor: DOMRect) => void,
  ): void {
    const [spot, model] = [nearest(spots, offset), view.getModel()];
    if (spot === undefined || model === null) return;
    const position = model.getPositionAt(spot.start);
    view.setPosition(position);
    view.revealPositionInCenterIfOutsideViewport(position, editor.ScrollType.Immediate);
    const area = view.getContainerDomNode().getBoundingClientRect();
    const { left = 0, top = 0, height = 0 } = view.getScrolledVisiblePosition(position) ?? {};
    opener(target(), spot, new DOMRect(area.left + left, area.top + top, 0, height));
  }

  function artAtCaret(): ArtSpot | undefined {
    return findArt(text(), { start: caret(), end: caret() }).find((art) => art.editable);
  }

  function openArt(): void {
    const [art, document] = [artAtCaret(), documents.withModel(view.getModel())];
    if (art !== undefined && document !== undefined) editArt(document.path, art.start);
  }

  function drawMarks(): void {
    timer = undefined;
    const model = view.getModel();
    if (model === null) return;
    const colours = findColours(text()).slice(0, MOST_MARKS);
    const maps = findPlainMaps(text()).slice(0, MOST_MARKS);
    hasColour?.set(colours.length > 0);
    hasMap?.set(maps.length > 0);
    // Monaco styles what it puts among the text by class only.
    const hexes = new Set(colours.map(({ rgb }) => toHex(rgb)));
    swatchStyles.textContent = [...hexes]
      .map((hex) => `.code-swatch-${hex}{background:#${hex}}`)
      .join("");
    const mark = (
      start: number,
      options: editor.IModelDecorationOptions,
    ): editor.IModelDeltaDecoration => ({
      range: rangeOf(model, { start, end: start + 1 }),
      options: {
        ...options,
        stickiness: editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
      },
    });
    const inline = (
      content: string,
      inlineClassName: string,
      cursorStops: editor.InjectedTextCursorStops,
    ): editor.InjectedTextOptions => ({
      content,
      inlineClassName,
      inlineClassNameAffectsLetterSpacing: true,
      cursorStops,
    });
    const { Left, Right } = editor.InjectedTextCursorStops;
    marks.set([
      ...colours.map(({ start, rgb }) =>
        mark(start, {
          before: inline(NO_BREAK_SPACE, `code-swatch code-swatch-${toHex(rgb)}`, Right),
        }),
      ),
      ...maps
        .filter((map) => map.looksDrawn)
        .map(({ start }) => mark(start, { after: inline(PAINT[language], "code-paint", Left) })),
      ...findArt(text())
        .filter((art) => art.editable)
        .slice(0, MOST_MARKS)
        .map(({ kind, markAt }) =>
          mark(markAt - 1, { after: inline(markOf(kind)[language], "code-paint code-art", Left) }),
        ),
    ]);
  }

  function noteCaret(): void {
    const here = { start: caret(), end: caret() };
    onNumber?.set(numberAt(text(), here.start) !== undefined && view.getSelections()?.length === 1);
    hasNumber?.set(findNumbers(text(), lineAround(text(), here.start)).length > 0);
    onColour?.set(findColours(text(), here).length > 0);
    onMap?.set(findPlainMaps(text(), here).length > 0);
    onArt?.set(artAtCaret() !== undefined);
  }

  function stepNumber(steps: number): void {
    const spot = nearest(findNumbers(text(), lineAround(text(), caret())), caret());
    if (spot !== undefined) step(target(), spot, steps);
  }

  const actions: editor.IActionDescriptor[] = [
    ...STEPS.map(({ steps, label }) => ({
      id: `recreo.step${steps}`,
      label: label[language],
      precondition: "hasNumber",
      keybindings: stepKeys(steps),
      keybindingContext: "editorTextFocus && onNumber && !suggestWidgetVisible",
      contextMenuGroupId: Math.abs(steps) === 1 ? "0_direct" : undefined,
      run: () => stepNumber(steps),
    })),
    {
      id: "recreo.pickColour",
      label: PICK_COLOUR[language],
      precondition: "hasColour || onColour",
      keybindings: [KeyMod.Alt | KeyCode.Enter],
      keybindingContext: "editorTextFocus && onColour",
      contextMenuGroupId: "0_direct",
      run: () => open(findColours(text()), caret(), openPicker),
    },
    {
      id: "recreo.paintMap",
      label: PAINT_MAP[language],
      precondition: "hasMap || onMap",
      keybindings: [KeyMod.Alt | KeyCode.Enter],
      keybindingContext: "editorTextFocus && onMap && !onColour",
      contextMenuGroupId: "0_direct",
      run() {
        const maps = findPlainMaps(text()).filter(
          (map) => map.looksDrawn || (map.start <= caret() && caret() <= map.end),
        );
        open(maps.length > 0 ? maps : findPlainMaps(text()), caret(), openPainter);
      },
    },
    {
      id: "recreo.editArt",
      label: EDIT_ART[language],
      precondition: "onArt",
      keybindings: [KeyMod.Alt | KeyCode.Enter],
      keybindingContext: "editorTextFocus",
      contextMenuGroupId: "0_direct",
      run: openArt,
    },
  ];

  let pressed: Element | null = null;
  return [
    createScrubber(view, language, target),
    ...actions.map((action, contextMenuOrder) => view.addAction({ ...action, contextMenuOrder })),
    view.onDidChangeCursorPosition(noteCaret),
    view.onDidChangeModel(() => {
      drawMarks();
      noteCaret();
    }),
    view.onDidChangeModelContent(() => {
      timer ??= setTimeout(drawMarks, REDRAW_MS);
      noteCaret();
    }),
    view.onMouseDown(({ event, target: hit }) => (pressed = event.leftButton ? hit.element : null)),
    view.onMouseUp(() => {
      // The press has put the caret at the mark; a selection means that it became a drag.
      if (!view.getSelection()?.isEmpty()) return;
      if (pressed?.matches(".code-swatch")) open(findColours(text()), caret(), openPicker);
      if (pressed?.matches(".code-art")) openArt();
      else if (pressed?.matches(".code-paint")) open(findPlainMaps(text()), caret(), openPainter);
      pressed = null;
    }),
    { dispose: () => clearTimeout(timer) },
  ];
}
