// Tells the page how the run is going: what to record, and what the timeline shows of it.

import type { FromGame, Progress } from "../../protocol/game.ts";
import { MAX_RECORDED_STEPS, STEPS_PER_FINGERPRINT, type Input } from "../../protocol/recording.ts";
import type { Run } from "../core/run.ts";
import type { Scenes } from "../core/scenes.ts";

const STEPS_PER_PICTURE = 30;
const PICTURE_WIDTH = 320;
const PICTURE_QUALITY = 0.7;
/** Steps can go by so fast that a report for every few would look like a flood to the page. */
const REPORT_EVERY_MS = 20;

export interface Reporter {
  recorded(input: Input): void;
  measured(name: string, value: number): void;
  sceneEntered(step: number, scenes: Scenes): void;
  /** Call it after every step. */
  stepped(run: Run): void;
  /** Sends the canvas as it is, if the last picture is old enough. */
  takePicture(run: Run): void;
  /** Whether a routine report may go yet. */
  isDue(): boolean;
  flush(run: Run): void;
}

export function createReporter(
  send: (message: FromGame) => void,
  isMoving: () => boolean,
  realNow: () => number,
): Reporter {
  const empty = (): Omit<Progress, "step" | "moving" | "builtIn"> => ({
    ...{ inputs: [], facts: [], scenes: [], fingerprints: [] },
  });
  let news = empty();
  /** Not the run's own count, which includes a step that is under way. */
  let finished = 0;
  let nextPicture = 0;
  let nextReport = 0;
  const small = document.createElement("canvas");

  return {
    recorded: (input) => void (input[0] <= MAX_RECORDED_STEPS && news.inputs.push(input)),
    measured: (name, value) => void news.facts.push([name, value]),
    sceneEntered(step, { name = "", bookmark }) {
      news.scenes.push([step, name.slice(0, 1000)]);
      news.bookmark = bookmark;
    },
    stepped(run) {
      const steps = (finished = run.steps);
      if (steps % STEPS_PER_FINGERPRINT > 0 || steps > MAX_RECORDED_STEPS) return;
      news.fingerprints.push(run.fingerprint());
    },
    takePicture({ k, steps: step, inView }) {
      if (k === undefined || !inView || step < nextPicture || step > MAX_RECORDED_STEPS) return;
      nextPicture = step + STEPS_PER_PICTURE;
      const { canvas } = k;
      if (canvas.width === 0 || canvas.height === 0) return;
      small.width = PICTURE_WIDTH;
      small.height = Math.min(
        4 * PICTURE_WIDTH,
        Math.ceil((PICTURE_WIDTH * canvas.height) / canvas.width),
      );
      small.getContext("2d")?.drawImage(canvas, 0, 0, small.width, small.height);
      small.toBlob(
        (image) => image && send({ type: "picture", step, image }),
        "image/jpeg",
        PICTURE_QUALITY,
      );
    },
    isDue: () => realNow() >= nextReport,
    flush(run) {
      nextReport = realNow() + REPORT_EVERY_MS;
      send({
        type: "progress",
        step: finished,
        moving: isMoving(),
        builtIn: run.builtIn(),
        ...news,
      });
      news = empty();
    },
  };
}
