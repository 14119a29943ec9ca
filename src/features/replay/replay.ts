// Shows a simulation over the student's game, which waits where it was.

import { effect, signal, untracked } from "@preact/signals";
import { project } from "../../app/open-project.ts";
import { autoRun } from "../../app/settings.ts";
import type { Project } from "../../project/project.ts";
import { reasonOf } from "../../project/refusal.ts";
import { markVisible } from "../../sandbox/game-frames.ts";
import type { Replay } from "../../sandbox/simulator/replay.ts";
import { t } from "../../ui/language.ts";
import { keepCaret } from "../game/focus.ts";
import { player, runner } from "../game/open-game.ts";
import { replayed, type Ending, type Guest, type Showing } from "./replayed.ts";

export const REPLAY_SPEEDS = [1, 4, 16];
export const replaySpeed = signal(1);
export const replayPaused = signal(false);
/** Undefined while the game is playing. */
export const replayEnd = signal<Ending | undefined>();

/** The project as the replay found it. */
let before: Project | undefined;

export function watch(showing: Showing | Guest): void {
  before = project.peek();
  player.away.value = true;
  replayEnd.value = undefined;
  replayPaused.value = false;
  replayed.value = { ...showing };
}

const isStopped = (): boolean => player.cover.peek()?.kind === "stopped";

export function backToGame(): void {
  player.away.value = false;
  if (isStopped()) runner.run();
  else player.focus();
}

/** The keyboard stays where the student is typing. */
function runAfterEdit(): void {
  if (project.peek() === undefined || !autoRun.peek() || !isStopped()) return;
  runner.run();
  keepCaret();
}

/** Plays it in `host`. Returns the way to stop. */
export function attachReplay(host: HTMLElement, showing: Showing): () => void {
  let replay: Replay<Ending> | undefined;
  let removed = false;
  const speed = (): number => (replayPaused.value ? 0 : replaySpeed.value);
  const stopSteering = effect(() => {
    const times = speed();
    replay?.setSpeed(times);
  });

  async function play(): Promise<void> {
    const start = await showing.prepare();
    if (removed) return;
    replay = start(host);
    replay.setSpeed(speed());
    markVisible(replay.element, t({ es: "Repetición de la partida", en: "Replay of the game" }));
    const ending = await replay.result;
    if (!removed) replayEnd.value = ending;
  }

  play().catch((error) => removed || (replayEnd.value = { text: reasonOf(error) }));
  return () => {
    removed = true;
    stopSteering();
    replay?.remove();
  };
}

// Run, Stop, the timeline and any edit bring the student's own game back.
effect(() => {
  const [away, now] = [player.away.value, project.value];
  untracked(() => {
    if (away && now?.files === before?.files && now?.assets === before?.assets) return;
    replayed.value = undefined;
    player.away.value = false;
    // After the runner has heard of the edit, which would drop a run that began earlier.
    if (away) queueMicrotask(runAfterEdit);
  });
});
