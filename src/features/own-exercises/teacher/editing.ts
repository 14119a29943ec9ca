import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { exerciseShelf } from "../../../app/own-exercises/kept.ts";
import type { Draft } from "../../../formats/exercise/draft.ts";
import type { Localized } from "../../../project/language.ts";
import { reasonOf } from "../../../project/refusal.ts";
import { keepDraft, readDraft } from "../drafts.ts";

/** What each of the teacher's steps is given. */
export interface Editing {
  id: string;
  draft: Draft;
  /** It shows, and is stored, at once. */
  change(part: Partial<Draft>): void;
}

/** Follows what other tabs write, so that this one never saves an older draft over it. */
export function useEditing(id: string): { editing?: Editing; failure?: Localized } {
  const state = useSignal<{ draft?: Draft; failure?: Localized; edits: number }>({ edits: 0 });
  useEffect(() => {
    async function read(): Promise<void> {
      const { edits } = state.peek();
      const found = await readDraft(id).then(
        (draft) => ({ draft }),
        (error) => ({ failure: reasonOf(error) }),
      );
      // A key typed meanwhile is newer, and its own write will be heard of.
      if (state.peek().edits === edits) state.value = { ...found, edits };
    }
    void read();
    return exerciseShelf.watch((keys) => keys?.includes(`draft:${id}`) !== false && void read());
  }, [id]);

  function change(part: Partial<Draft>): void {
    const { draft, edits } = state.peek();
    if (draft === undefined) return;
    const next = { ...draft, ...part };
    state.value = { draft: next, edits: edits + 1 };
    void keepDraft(id, next);
  }

  const { draft, failure } = state.value;
  return { editing: draft && { id, draft, change }, failure };
}
