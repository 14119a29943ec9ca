// The simulator's modules on a page of their own, without the app around them.

import kaplay from "kaplay";
import { loadBot } from "../../../../src/catalog/scripts.ts";
import { evaluateScript } from "../../../../src/protocol/script.ts";
import { createLoopGuard } from "../../../../src/runtime/guard.ts";
import autopilot from "../../../../src/runtime/play/autopilot.ts?script";
import { startProgram } from "../../../../src/runtime/program.ts";
import { removeAllFrames } from "../../../../src/sandbox/frame.ts";
import { verdictOf } from "../../../../src/sandbox/simulator/jobs.ts";
import { createPool } from "../../../../src/sandbox/simulator/pool.ts";
import { startReplay } from "../../../../src/sandbox/simulator/replay.ts";
import * as simulator from "../../../../src/sandbox/simulator/simulator.ts";

/** Runs a program on this page with a real canvas, and lets a bot play it. */
async function fly(program: any, bot: string) {
  let k: any;
  const { exports, finished } = startProgram(program.code, {
    kaplay: (options: any) => (k = kaplay(options)),
    guard: createLoopGuard({ now: () => performance.now(), onTrip() {} }),
    read: (index) => program.values[index],
  });
  await finished;
  const stuck: unknown[] = [];
  const pilot = evaluateScript<any>(autopilot).startAutopilot({
    ...{ bot, k, exports },
    sceneArgs: () => [],
    onStuck: (message: unknown) => stuck.push(message),
  });
  const everyFrame = () => {
    pilot.frameEnded();
    requestAnimationFrame(everyFrame);
  };
  requestAnimationFrame(everyFrame);
  return { k, exports, pilot, stuck };
}

Object.assign(window, {
  sim: { ...simulator, createPool, verdictOf, removeAllFrames, startReplay, loadBot, fly },
});
