import { ownPageGlobals } from "./own-page.ts";
import type { Program } from "../../../protocol/build.ts";
import type { Recording } from "../../../protocol/recording.ts";
import { defineGlobals, snapshotGlobals } from "../../core/globals.ts";
import { installWorld, type World } from "../../core/world.ts";
import type { Graphics } from "../drawing/graphics.ts";
import { audioGlobals } from "./audio.ts";
import { createPage, type Page } from "./dom.ts";
import { inert } from "./inert.ts";
import { loadingGlobals } from "./loading.ts";

/** What one simulated game finds in place of a browser. */
export interface StandIns {
  world: World;
  page: Page;
  /** What was last given to `console.error`. */
  lastError(): unknown;
}

let restoreGlobals: (() => void) | undefined;

/** Replaces this thread's globals with a new game's, and so ends the game before it. */
export function installStandIns(
  program: Program,
  recording: Recording,
  graphics: Graphics,
): StandIns {
  restoreGlobals ??= snapshotGlobals();
  restoreGlobals();
  defineGlobals({ performance: inert({}) });
  const world = installWorld(recording);
  const page = createPage(world, program.language, graphics);
  let lastError: unknown;
  defineGlobals({
    ...page.globals,
    ...audioGlobals(world),
    ...loadingGlobals(program.assets, world.loads, graphics),
    ...ownPageGlobals(program.assets),
    console: inert({ error: (error: unknown) => void (lastError = error) }),
  });
  return { world, page, lastError: () => lastError };
}
