// The teacher's review. It never touches the store, and lasts only as long as the page.

import { createQueue } from "./checking.ts";
import { AT_ONCE, forgetBuilds, LAY_BYS, markOf, trialOf } from "./judging.ts";

export const queue = createQueue(
  { trialOf, markOf, forgetBuilds },
  { atOnce: AT_ONCE, layBys: LAY_BYS, patienceMs: 4000 },
);

export const { rows, checkRows, checkAgain } = queue;
