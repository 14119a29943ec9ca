// The order in which a review's rows are checked, so that one bad game holds up no other.

import { signal, type Signal } from "@preact/signals";
import { projectOf } from "../../formats/shared.ts";
import type { Project } from "../../project/project.ts";
import { reasonOf } from "../../project/refusal.ts";
import { openSource } from "./intake/sources.ts";
import { isPending, progressOf, type Claim, type Mark, type Row, type Trial } from "./rows.ts";

/** Its promises reject only for a fault of this browser's, never of the code's. */
export interface Judge {
  trialOf(code: Project): Promise<Trial>;
  markOf(code: Project, claim: Claim): Promise<Mark>;
  forgetBuilds(): void;
}

export interface Pace {
  atOnce: number;
  /** Places for hand-ins that are taking long, so that the others can go round them. */
  layBys: number;
  /** A hand-in that has been on one check for this long makes room for another. */
  patienceMs: number;
}

export interface Queue {
  rows: Signal<Row[]>;
  /** Starts on as many of the unfinished rows as there is room for. */
  checkRows(): void;
  /** For rows that this browser failed to check, as when the compiler could not be downloaded. */
  checkAgain(): void;
}

export function createQueue(judge: Judge, { atOnce, layBys, patienceMs }: Pace): Queue {
  const rows = signal<Row[]>([]);
  const running = new Set<number>();
  const overdue = new Set<number>();
  /** Rows whose code has hung or crashed. The rest of their checks wait for everybody else's. */
  const troubled = new Set<number>();
  /** A class gets the same few messages over and over. */
  const knownMarks = new Map<string, Mark>();

  /** False when the row is no longer there. */
  function update({ source }: Row, change: (row: Row) => Partial<Row>): boolean {
    const all = rows.peek();
    const row = all.find((it) => it.source === source);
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
    }, patienceMs);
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

    const trial = row.trial ?? (await patiently(row.id, judge.trialOf(project)));
    if (!update(row, () => ({ trial })) || (trial.kind === "hung" && givesWay())) return;

    for (const [index, claim] of row.claims.entries()) {
      if (claim.mark !== undefined) continue;
      const code = { ...project, ...progressOf(shared)[claim.exercise]?.steps[claim.step]?.passed };
      // A shared game has one code for all its steps: waiting out its hang once is enough.
      const hang = row.kind === "game" && trial.kind === "hung" && trial.message;
      const mark = intern(
        hang
          ? { kind: "error", message: hang }
          : await patiently(row.id, judge.markOf(code, claim)),
      );
      const stays = update(row, ({ claims }) => ({
        claims: claims.map((old, at) => (at === index ? { ...claim, mark } : old)),
      }));
      if (!stays || (mark.kind === "error" && givesWay())) return;
    }
  }

  function checkRows(): void {
    const waiting = rows.peek().filter((row) => isPending(row) && !running.has(row.id));
    waiting.sort((a, b) => Number(troubled.has(a.id)) - Number(troubled.has(b.id)));
    for (const row of waiting) {
      if (running.size >= atOnce + Math.min(overdue.size, layBys)) break;
      running.add(row.id);
      void checkRow(row)
        .catch((error) => update(row, () => ({ failure: reasonOf(error) })))
        .then(() => {
          running.delete(row.id);
          checkRows();
        });
    }
    if (running.size > 0) return;
    judge.forgetBuilds();
    troubled.clear();
    knownMarks.clear();
  }

  function checkAgain(): void {
    rows.value = rows
      .peek()
      .map((row) => (row.kind === "unreadable" ? row : { ...row, failure: undefined }));
    checkRows();
  }

  return { rows, checkRows, checkAgain };
}
