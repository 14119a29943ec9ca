// `npm run bench` runs every part; `npm run bench opening checks` runs those named.

import { cpus } from "node:os";
import { checks } from "./checks.ts";
import { endurance, reloading, tuning } from "./editing.ts";
import { frameRate } from "./frame-work.ts";
import { gradebook } from "./gradebook.ts";
import { lab } from "./lab.ts";
import { opening } from "./opening.ts";
import { recording, replaying } from "./replaying.ts";
import { review } from "./review.ts";
import { startRig, type Rig, type Row } from "./rig.ts";

const PARTS: Record<string, (rig: Rig) => Promise<Row[]> | AsyncIterable<Row>> = {
  opening,
  tuning,
  reloading,
  replaying,
  recording,
  "frame-rate": frameRate,
  endurance,
  checks,
  lab,
  review,
  gradebook,
};

const named = process.argv.slice(2);
const unknown = named.filter((name) => !Object.hasOwn(PARTS, name));
if (unknown.length > 0) {
  throw new Error(
    `No such part: ${unknown.join(", ")}. There are: ${Object.keys(PARTS).join(", ")}.`,
  );
}

const rig = await startRig();
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${rig.browser.version()}\n`);
  console.log("| Measure | Figure | Target | Met |\n| --- | --- | --- | --- |");
  for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
    for await (const { measure, figure, target, met } of await PARTS[name](rig)) {
      console.log(`| ${measure} | ${figure} | ${target} | ${met ? "yes" : "NO"} |`);
      if (!met) process.exitCode = 1;
    }
  }
} finally {
  await rig.stop();
}
