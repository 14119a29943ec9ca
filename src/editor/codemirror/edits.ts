import { isolateHistory } from "@codemirror/commands";
import {
  Annotation,
  EditorState,
  StateField,
  Transaction,
  type Extension,
  type TransactionSpec,
} from "@codemirror/state";
import type { TextEdit } from "../../project/problem.ts";

const gestureOf = Annotation.define<object>();

/** The gesture of the last change; null when that was typing or undo. */
const lastGesture = StateField.define<object | null>({
  create: () => null,
  update: (last, change) => (change.docChanged ? (change.annotation(gestureOf) ?? null) : last),
});

/** The text, joined once for each change rather than for each use. */
export const wholeText = StateField.define<string>({
  create: (state) => state.doc.toString(),
  update: (text, change) => (change.docChanged ? change.newDoc.toString() : text),
});

export const EDITS: Extension = [
  wholeText,
  lastGesture,
  // Typing that follows a gesture is a step of its own.
  EditorState.transactionExtender.of((change) =>
    change.docChanged && !change.annotation(gestureOf) && change.startState.field(lastGesture)
      ? { annotations: isolateHistory.of("before") }
      : null,
  ),
];

/** One undo step, shared with the last edit if that was of the same gesture. */
export function editing(
  state: EditorState,
  edits: TextEdit[],
  gesture: object = {},
): TransactionSpec {
  const old = state.field(wholeText);
  const changes = edits
    .filter(({ start, end, text }) => old.slice(start, end) !== text)
    .map(({ start, end, text }) => ({
      from: Math.min(start, old.length),
      to: Math.min(end, old.length),
      insert: text,
    }));
  // The history joins a composition to the step before it, however long ago that was.
  const step =
    state.field(lastGesture) === gesture
      ? Transaction.userEvent.of("input.type.compose")
      : isolateHistory.of("before");
  return { changes, annotations: [gestureOf.of(gesture), step] };
}
