// The core with stand-ins for a host.

import type { KAPLAYCtx } from "kaplay";
import type { Program } from "../../../protocol/build.ts";
import type { Fault } from "../../../protocol/fault.ts";
import type { Recording } from "../../../protocol/recording.ts";
import { evaluateScript } from "../../../protocol/script.ts";
import { recordLetterWidths } from "../../core/engine.ts";
import { startRun, type Run } from "../../core/run.ts";
import type { World } from "../../core/world.ts";
import type * as Engine from "../../engine.ts";
import { isGuardStop, toFault } from "../../faults.ts";
import { createLoopGuard, type LoopGuard } from "../../guard.ts";
import { fitCanvas } from "../../kaplay-insides.ts";
import { NO_GRAPHICS } from "../drawing/graphics.ts";
import type { Host } from "../host.ts";
import type { Target } from "../stand-ins/dom.ts";
import { installStandIns } from "../stand-ins/install.ts";

export interface RunWatcher {
  crash(fault: Fault): void;
  alive(): void;
  started?(k: KAPLAYCtx): void;
}

export interface HeadlessRun {
  run: Run;
  world: World;
  guard: LoopGuard;
  crash(thrown: unknown): void;
}

/** Each run gets an engine that no other has used. */
export function startHeadless(
  host: Host,
  program: Program,
  recording: Recording,
  watcher: RunWatcher,
): HeadlessRun {
  const graphics = host.viewer?.graphics ?? NO_GRAPHICS;
  const { world, page, lastError } = installStandIns(program, recording, graphics);
  const { kaplay } = evaluateScript<typeof Engine>(host.engine);
  let k: KAPLAYCtx | undefined;

  function crash(thrown: unknown): void {
    if (!isGuardStop(thrown)) watcher.crash(toFault(thrown, k));
  }

  const guard = createLoopGuard({
    now: host.now,
    processorShare: host.processorShare,
    onLongSlice: watcher.alive,
    onTrip: (place) => watcher.crash({ kind: "loop", place }),
  });
  const run = startRun(
    world,
    {
      ...{ guard, settle: host.settle, evaluate: host.evaluate, started: watcher.started },
      surface: {
        send: (type, fields) => page.send(k?.canvas as unknown as Target, type, fields),
        click() {},
        resize(width, height) {
          Object.assign(page.screen, { width, height });
          if (k) fitCanvas(k);
        },
      },
      boot(options) {
        const { width, height, scale = 1 } = options;
        if (width && height)
          Object.assign(page.screen, { width: width * scale, height: height * scale });
        k = kaplay({ ...options, pixelDensity: graphics.pixelDensity }) as KAPLAYCtx;
        k.debug.showLog = false;
        recordLetterWidths(k, world);
        return k;
      },
      caught: () => crash(lastError()),
      threw: crash,
    },
    program,
  );
  run.finished.catch(crash);
  return { run, world, guard, crash };
}
