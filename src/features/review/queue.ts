// The rows of the teacher's review, and their checking.

import { createQueue } from "./checking.ts";
import { AT_ONCE, forgetBuilds, LAY_BYS, outcomeOf, trialOf } from "./judging.ts";
import { rowRecords } from "./row-records.ts";
import type { Row } from "./rows.ts";

/** A row that was erased meanwhile stays erased. */
async function keepResults({ key, kept, claims, trials }: Row): Promise<void> {
  if (kept) await rowRecords.update(key, (old) => old && { ...old, claims, trials });
}

export const queue = createQueue(
  { trialOf, outcomeOf, forgetBuilds },
  { atOnce: AT_ONCE, layBys: LAY_BYS, patienceMs: 4000 },
  keepResults,
);

export const { rows, checkRows, checkAgain, checkAnew } = queue;
