import { writeMakingRoom } from "../projects/history.ts";
import type { RecordTables } from "../records/tables.ts";
import type { TabContext } from "../tab-context.ts";
import { ANSWER_NOTES, withNotedAnswers } from "./answers.ts";
import { EDIT_NOTES, replayEdit, replayVersion, VERSION_NOTES } from "./edits.ts";
import type { Note, NoteKind } from "./journal.ts";

/** Takes in what other tabs noted and did not live to commit. */
export async function recoverNotes(context: TabContext, tables: RecordTables): Promise<void> {
  const { database, journal, writer, tellTabs } = context;
  const ofOthers = async <T extends Note>(kind: NoteKind<T>): Promise<T[]> =>
    (await journal.read(kind)).filter((note) => note.writer !== writer);
  const [edits, versions, answers] = await Promise.all([
    ofOthers(EDIT_NOTES),
    ofOthers(VERSION_NOTES),
    ofOthers(ANSWER_NOTES),
  ]);

  for (const note of answers) {
    const { template } = note;
    await tables.progress.update(template, (progress) => withNotedAnswers(progress, note));
    // Saved or not, they are this tab's to keep now.
    const taken = (await tables.progress.flush()) || isNoted(context, template);
    if (taken) await journal.dropUnlessNewer(ANSWER_NOTES, note);
  }
  try {
    // Versions first: an edit frees the assets that no version uses.
    for (const note of versions) {
      await writeMakingRoom(database, (tx) => replayVersion(tx, note));
      await journal.dropUnlessNewer(VERSION_NOTES, note);
    }
    for (const note of edits.sort((a, b) => a.savedAt - b.savedAt)) {
      await writeMakingRoom(database, (tx) => replayEdit(tx, note));
      await journal.dropUnlessNewer(EDIT_NOTES, note);
      tellTabs({ type: "saved", id: note.id });
    }
  } catch {
    // The notes stay, and loading a project reads them.
  }
}

function isNoted({ journal, writer }: TabContext, template: string): boolean {
  return journal
    .readLocal(ANSWER_NOTES)
    .some((note) => note.writer === writer && note.template === template);
}
