// The teacher's review: its rows, and the order in which they are checked. It never touches the
// store, and lasts only as long as the page.

import { signal } from "@preact/signals";
import { projectOf } from "../../formats/shared.ts";
import { reasonOf } from "../../project/refusal.ts";
import { openSource } from "./intake/sources.ts";
import { AT_ONCE, forgetBuilds, LAY_BYS, markOf, trialOf } from "./judging.ts";
import { isPending, progressOf, type Mark, type Row } from "./rows.ts";

/** A hand-in that has been on one check for this long makes room for another. */
const PATIENCE_MS = 4000;

export const rows = signal<Row[]>([]);

const running = new Set<number>();
const overdue = new Set<number>();
/** Rows whose code has hung or crashed. The rest of their checks wait for everybody else's. */
const troubled = new Set<number>();
/** A class gets the same few messages over and over. */
const knownMarks = new Map<string, Mark>();

/** False when the row is no longer there. */
function update({ source }: Row, change: (row: Row) => Partial<Row>): boolean {
  const all = rows.peek();
  const index = all.findIndex((row) => row.source === source);
  const row = all[index];
  if (row !== undefined)
    rows.value = all.map((old) => (old === row ? { ...row, ...change(row) } : old));
  return row !== undefined;
}

function intern(mark: Mark): Mark {
  const known = knownMarks.get(mark.message.en);
  if (known?.kind === mark.kind && known.message.es === mark.message.es) return known;
  knownMarks.set(mark.message.en, mark);
  return mark;
}

async function patiently<Result>(id: number, work: Promise<Result>): Promise<Result> {
  const timer = setTimeout(() => {
    overdue.add(id);
    checkRows();
  }, PATIENCE_MS);
  return work.finally(() => {
    clearTimeout(timer);
    overdue.delete(id);
  });
}

/** Goes on from where the row stands, until it is done or has to let the others by. */
async function checkRow(row: Row): Promise<void> {
  const shared = await openSource(row.source);
  const project = projectOf(shared);
  const givesWay = (): boolean => !troubled.has(row.id) && Boolean(troubled.add(row.id));

  const trial = row.trial ?? (await patiently(row.id, trialOf(project)));
  if (!update(row, () => ({ trial })) || (trial.kind === "hung" && givesWay())) return;

  for (const [index, claim] of row.claims.entries()) {
    if (claim.mark !== undefined) continue;
    const code = { ...project, ...progressOf(shared)[claim.exercise]?.steps[claim.step]?.passed };
    // A shared game has one code for all its steps: waiting out its hang once is enough.
    const hang = row.kind === "game" && trial.kind === "hung" && trial.message;
    const mark = intern(
      hang ? { kind: "error", message: hang } : await patiently(row.id, markOf(code, claim)),
    );
    const stays = update(row, ({ claims }) => ({
      claims: claims.map((old, at) => (at === index ? { ...claim, mark } : old)),
    }));
    if (!stays || (mark.kind === "error" && givesWay())) return;
  }
}

/** Starts on as many of the unfinished rows as there is room for. */
export function checkRows(): void {
  const waiting = rows.peek().filter((row) => isPending(row) && !running.has(row.id));
  waiting.sort((a, b) => Number(troubled.has(a.id)) - Number(troubled.has(b.id)));
  for (const row of waiting) {
    if (running.size >= AT_ONCE + Math.min(overdue.size, LAY_BYS)) break;
    running.add(row.id);
    void checkRow(row)
      .catch((error) => update(row, () => ({ failure: reasonOf(error) })))
      .then(() => {
        running.delete(row.id);
        checkRows();
      });
  }
  if (running.size > 0) return;
  forgetBuilds();
  troubled.clear();
  knownMarks.clear();
}

/** For rows that this browser failed to check, as when the compiler could not be downloaded. */
export function checkAgain(): void {
  rows.value = rows
    .peek()
    .map((row) => (row.kind === "unreadable" ? row : { ...row, failure: undefined }));
  checkRows();
}
