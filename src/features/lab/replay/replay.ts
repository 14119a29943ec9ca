// Shows one lab game again, in the place of the student's game.

import { effect, signal, untracked } from "@preact/signals";
import { project } from "../../../app/open-project.ts";
import { autoRun } from "../../../app/settings.ts";
import type { Localized } from "../../../project/language.ts";
import type { GameResult, LabRun } from "../../../project/progress.ts";
import type { Project } from "../../../project/project.ts";
import { reasonOf } from "../../../project/refusal.ts";
import { programOf } from "../../../protocol/build.ts";
import { markVisible } from "../../../sandbox/game-frames.ts";
import { startReplay, type Replay } from "../../../sandbox/simulator/replay.ts";
import { language, t } from "../../../ui/language.ts";
import { template } from "../../course/progress.ts";
import { keepCaret } from "../../game/focus.ts";
import { player, runner } from "../../game/open-game.ts";
import type { Cover } from "../../game/status.ts";
import { buildVersion } from "../playing.ts";
import { lab } from "../runs.ts";
import { replayed } from "./replayed.ts";

export const REPLAY_SPEEDS = [1, 4, 16];
export const replaySpeed = signal(1);
export const replayPaused = signal(false);
/** Undefined while the game is playing. `result` is the replay's own, not the recorded one. */
export const replayEnd = signal<{ result: GameResult } | { failure: Localized } | undefined>();

/** The page as the replay found it. Run, Stop and any edit change one of the two. */
let before: { cover?: Cover; project?: Project } = {};
let removeFrame = (): void => undefined;

function endReplay(): void {
  removeFrame();
  replayed.value = undefined;
}

export function replayGame(run: LabRun, game: GameResult): void {
  endReplay();
  runner.stop();
  before = { cover: player.cover.peek(), project: project.peek() };
  replayEnd.value = undefined;
  replayPaused.value = false;
  replayed.value = { run, game };
}

/** Plays a game in `host`. Returns the way to stop. */
export function attachReplay(host: HTMLElement, run: LabRun, game: GameResult): () => void {
  let replay: Replay | undefined;
  let removed = false;
  const speed = (): number => (replayPaused.value ? 0 : replaySpeed.value);
  const stopSteering = effect(() => {
    const times = speed();
    replay?.setSpeed(times);
  });

  async function play(): Promise<void> {
    const { build } = await buildVersion(run.code);
    if (removed) return;
    const program = programOf(build, project.peek()?.assets ?? {}, language.peek());
    const maxSeconds = lab.peek()?.maxSeconds ?? 0;
    const request = { template: template.peek() ?? "", seed: game.seed, maxSeconds };
    replay = startReplay(host, program, request);
    replay.setSpeed(speed());
    markVisible(replay.element, t({ es: "Repetición de la partida", en: "Replay of the game" }));
    const result = await replay.result;
    if (!removed) replayEnd.value = { result };
  }

  play().catch((error) => removed || (replayEnd.value = { failure: reasonOf(error) }));
  return (removeFrame = () => {
    removed = true;
    stopSteering();
    replay?.remove();
  });
}

/** The keyboard stays where the student is typing. */
function runAfterEdit(): void {
  if (project.peek() === undefined || !autoRun.peek()) return;
  runner.run();
  keepCaret();
}

effect(() => {
  const [nowCover, now] = [player.cover.value, project.value];
  untracked(() => {
    if (replayed.value === undefined) return;
    const edited = now?.files !== before.project?.files || now?.assets !== before.project?.assets;
    if (edited || nowCover !== before.cover) endReplay();
    // After the runner has heard of the edit, which would drop a run that began earlier.
    if (edited) queueMicrotask(runAfterEdit);
  });
});
