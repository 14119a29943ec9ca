// The order in which a review's rows are checked, so that one bad game holds up no other.

import { signal, type Signal } from "@preact/signals";
import type { OwnName } from "../../formats/hand-in.ts";
import { worksIn } from "../../formats/shared.ts";
import type { Localized } from "../../project/language.ts";
import type { Project } from "../../project/project.ts";
import { reasonOf, Refusal } from "../../project/refusal.ts";
import { LOST, openSource } from "./intake/sources.ts";
import { isPending, type Claim, type Outcome, type Row, type Trial } from "./rows.ts";

/** Its promises reject only for something that this browser lacks, never for the code's fault. */
export interface Judge {
  trialOf(code: Project): Promise<Trial>;
  outcomeOf(code: Project, claim: Claim, own?: OwnName): Promise<Outcome>;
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
  /** Forgets what was found of one row, and checks it anew. */
  checkAnew(row: Row): void;
}

export function createQueue(
  judge: Judge,
  { atOnce, layBys, patienceMs }: Pace,
  keepResults?: (row: Row) => Promise<unknown>,
): Queue {
  const rows = signal<Row[]>([]);
  const running = new Set<string>();
  const overdue = new Set<string>();
  /** Rows whose code has hung or crashed. The rest of their checks wait for everybody else's. */
  const troubled = new Set<string>();

  /** Undefined when the row is no longer there. */
  function update(key: string, change: (row: Row) => Partial<Row>): Row | undefined {
    const all = rows.peek();
    const old = all.find((it) => it.key === key);
    if (old === undefined) return undefined;
    const row = { ...old, ...change(old) };
    rows.value = all.map((it) => (it === old ? row : it));
    return row;
  }

  /** A row shows as done only once its results are stored, so a reload checks none again. */
  async function note(key: string, found: (row: Row) => Partial<Row>): Promise<Row | undefined> {
    const old = rows.peek().find((it) => it.key === key);
    const row = old && { ...old, ...found(old) };
    if (row && !isPending(row)) await keepResults?.(row);
    return update(key, found);
  }

  async function patiently<Result>(key: string, work: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => {
      overdue.add(key);
      checkRows();
    }, patienceMs);
    return work.finally(() => {
      clearTimeout(timer);
      overdue.delete(key);
    });
  }

  /** Goes on from where the row stands, until it is done or has to let the others by. */
  async function checkRow({ key, source, kind, claims, parts, trials: known }: Row): Promise<void> {
    const works = worksIn(await openSource(source));
    // Or a record that does not fit its hand-in would be tried for ever.
    const fits = works.length === parts.length && claims.every(({ part }) => works[part]);
    if (!fits) throw new Refusal(LOST);
    const givesWay = (): boolean => !troubled.has(key) && Boolean(troubled.add(key));

    const trials = [...known];
    for (const { project } of works.slice(trials.length)) {
      const trial = await patiently(key, judge.trialOf(project));
      trials.push(trial);
      const stays = await note(key, () => ({ trials: [...trials] }));
      if (!stays || (trial.kind === "hung" && givesWay())) return;
    }

    let failure: Localized | undefined;
    for (const [index, claim] of claims.entries()) {
      const [work, trial] = [works[claim.part], trials[claim.part]];
      if (claim.outcome !== undefined || work === undefined) continue;
      const passed = work.progress[claim.exercise]?.steps[claim.step]?.passed;
      // Waiting out the final code's hang once is enough.
      const hang = (kind === "game" || claim.tried) && trial?.kind === "hung" && trial.message;
      const outcome: Outcome | void = hang
        ? { kind: "error", message: hang }
        : await patiently(key, judge.outcomeOf({ ...work.project, ...passed }, claim, work.own))
            // The rest can be checked even if the teacher lacks one exercise.
            .catch((error: unknown) => void (failure ??= reasonOf(error)));
      if (outcome === undefined) continue;
      const stays = await note(key, (row) => ({
        claims: row.claims.map((old, at) => (at === index ? { ...claim, outcome } : old)),
      }));
      if (!stays || (outcome.kind === "error" && givesWay())) return;
    }
    if (failure !== undefined) await note(key, () => ({ failure }));
  }

  function checkRows(): void {
    const waiting = rows.peek().filter((row) => !running.has(row.key) && isPending(row));
    waiting.sort((a, b) => Number(troubled.has(a.key)) - Number(troubled.has(b.key)));
    for (const row of waiting) {
      if (running.size >= atOnce + Math.min(overdue.size, layBys)) break;
      const { key } = row;
      running.add(key);
      void checkRow(row)
        .catch((error) => update(key, () => ({ failure: reasonOf(error) })))
        .then(() => {
          running.delete(key);
          checkRows();
        });
    }
    if (running.size > 0) return;
    judge.forgetBuilds();
    troubled.clear();
  }

  function checkAgain(): void {
    rows.value = rows
      .peek()
      .map((row) =>
        row.failure && row.kind !== "unreadable" ? { ...row, failure: undefined } : row,
      );
    checkRows();
  }

  function checkAnew({ key }: Row): void {
    update(key, ({ claims }) => ({
      failure: undefined,
      trials: [],
      claims: claims.map((claim) => ({ ...claim, outcome: undefined })),
    }));
    checkRows();
  }

  return { rows, checkRows, checkAgain, checkAnew };
}
