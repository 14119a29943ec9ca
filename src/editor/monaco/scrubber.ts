import { editor, type IDisposable } from "monaco-editor/editor";
import type { Language } from "../../project/language.ts";
import { preventFlings } from "../direct/flings.ts";
import { numberAt, type NumberSpot } from "../direct/numbers.ts";
import { beginRewrite, BIG_STEP, type Target } from "../direct/rewrite.ts";
import { element, IS_APPLE } from "../shell.ts";
import { rangeOf } from "./documents.ts";

const PIXELS_A_STEP = 4;

/** Numbers change by dragging the grip under them, or by dragging them with Alt. */
export function createScrubber(
  view: editor.ICodeEditor,
  language: Language,
  target: () => Target,
): IDisposable {
  const area = view.getContainerDomNode();
  const keys = IS_APPLE ? "⌥ ↑ ↓" : "Ctrl + ↑ ↓";
  const title = {
    es: `Arrastra para cambiar el número (${keys})`,
    en: `Drag to change the number (${keys})`,
  }[language];
  const grip = area.appendChild(
    element("div", { className: "code-grip", hidden: true, ariaHidden: "true", title }),
  );
  const highlight = view.createDecorationsCollection();
  let gripped: NumberSpot | undefined;
  /** Whether the caret was put where it is, rather than left there by typing. */
  let caretPlaced = false;
  let drag:
    | { spot: NumberSpot; x: number; steps: number; rewrite: ReturnType<typeof beginRewrite> }
    | undefined;

  function numberIn(offset: number | undefined): NumberSpot | undefined {
    const text = target().text();
    return text === undefined || offset === undefined ? undefined : numberAt(text, offset);
  }

  function atCaret(): NumberSpot | undefined {
    const position = view.getPosition();
    if (!caretPlaced || !position || !view.hasTextFocus()) return undefined;
    return numberIn(view.getModel()?.getOffsetAt(position));
  }

  function underPointer({ clientX, clientY }: PointerEvent): NumberSpot | undefined {
    const hit = view.getTargetAtClientPoint(clientX, clientY);
    if (hit?.type !== editor.MouseTargetType.CONTENT_TEXT) return undefined;
    return numberIn(view.getModel()?.getOffsetAt(hit.position));
  }

  function showGrip(spot: NumberSpot | undefined): void {
    if (spot === undefined && gripped === undefined) return;
    gripped = spot;
    const model = view.getModel();
    const range = spot && model ? rangeOf(model, spot) : undefined;
    highlight.set(range ? [{ range, options: { className: "code-scrubbable" } }] : []);
    const from = range && view.getScrolledVisiblePosition(range.getStartPosition());
    const to = range && view.getScrolledVisiblePosition(range.getEndPosition());
    grip.hidden = !from || !to || from.top < 0 || from.top + from.height > area.clientHeight;
    if (!from || !to) return;
    grip.style.left = `${(from.left + Math.max(from.left, to.left)) / 2}px`;
    grip.style.top = `${from.top + from.height}px`;
  }

  function onPress(event: PointerEvent): void {
    const spot = event.target === grip ? gripped : event.altKey ? underPointer(event) : undefined;
    if (spot === undefined || event.button !== 0) return;
    event.preventDefault();
    event.stopPropagation();
    // With the caret on the number, the keys go on from here, and undo comes back here.
    view.setPosition(view.getModel()!.getPositionAt(spot.end));
    view.focus();
    drag = { spot, x: event.clientX, steps: 0, rewrite: beginRewrite(target()) };
    area.setPointerCapture(event.pointerId);
    area.style.cursor = "ew-resize";
  }

  function onMove(event: PointerEvent): void {
    if (drag === undefined) {
      if (event.target === grip) return;
      return showGrip(event.buttons === 0 ? (underPointer(event) ?? atCaret()) : undefined);
    }
    drag.steps += ((event.clientX - drag.x) / PIXELS_A_STEP) * (event.shiftKey ? BIG_STEP : 1);
    drag.x = event.clientX;
    const edit = drag.spot.stepped(Math.trunc(drag.steps));
    if (drag.rewrite([edit])) showGrip(numberIn(edit.start + 1));
  }

  function onRelease(): void {
    drag = undefined;
    area.style.cursor = "";
  }

  const followCaret = (): void => void (drag ?? showGrip(atCaret()));
  preventFlings(grip);
  area.addEventListener("pointerdown", onPress, { capture: true });
  area.addEventListener("pointermove", onMove);
  area.addEventListener("lostpointercapture", onRelease);
  area.addEventListener("pointerleave", followCaret);
  const listeners = [
    view.onDidChangeCursorSelection(({ selection, modelVersionId, oldModelVersionId, source }) => {
      // After a click, the pointer decides: a grip must not appear under a double click.
      caretPlaced = selection.isEmpty() && modelVersionId === oldModelVersionId;
      if (source !== "mouse") queueMicrotask(followCaret);
    }),
    ...[
      view.onDidChangeModelContent,
      view.onDidChangeModel,
      view.onDidScrollChange,
      view.onDidLayoutChange,
      view.onDidBlurEditorText,
    ].map((event) => event(() => queueMicrotask(followCaret))),
  ];
  return { dispose: () => listeners.forEach((listener) => listener.dispose()) };
}
