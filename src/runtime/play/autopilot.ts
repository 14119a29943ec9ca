import type { KAPLAYCtx } from "kaplay";
import type { Bot } from "../../../templates/play.ts";
import type { Localized } from "../../project/language.ts";
import { STEPS_PER_SECOND } from "../../protocol/recording.ts";
import { evaluateScript } from "../../protocol/script.ts";
import { createRandom, STREAMS } from "../core/random.ts";
import type { Run } from "../core/run.ts";
import type { Settle } from "../core/settle.ts";
import { BOT_LOST, failureOf } from "./failure.ts";
import { createGame } from "./game.ts";
import { createInput } from "./input.ts";

/** Time to read the result before the next game. */
const SECONDS_BETWEEN_GAMES = 2;

export interface AutopilotOptions {
  /** A template's `bot.ts` as a `?script` bundle. */
  bot: string;
  k: KAPLAYCtx;
  run: Run;
  seed: number;
  settle: Settle;
  /** The bot cannot play, and has stopped. */
  onStuck(message: Localized): void;
}

export interface Autopilot {
  /** Call it after every step. Resolves once the bot has made its move. */
  stepEnded(): Promise<void>;
  /** Lets go of every key and of the pointer. */
  stop(): void;
}

function blind(): never {
  throw new Error("A bot cannot look at the visible game.");
}

/** Has a bot play the visible game, again and again. Its moves are recorded like anyone's. */
export function startAutopilot(options: AutopilotOptions): Autopilot {
  const { k, run } = options;
  let waiting: (() => void)[] = [];
  let stopped = false;

  const input = createInput((action) => stopped || run.act(action));
  const game = createGame({
    k,
    input,
    exports: () => run.exports,
    constants: {},
    scene: () => run.scenes.name ?? null,
    sceneArgs: () => run.scenes.args,
    time: () => run.steps / STEPS_PER_SECOND,
    // Once stopped, the bot is left waiting for a frame that never comes.
    frame: () => new Promise((resolve) => waiting.push(resolve)),
    look: async () => blind(),
    still: blind,
    random: createRandom(options.seed + run.steps, STREAMS.player).next,
  });

  function stop(): void {
    input.releaseAll();
    stopped = true;
  }

  async function fly(): Promise<never> {
    const { play } = evaluateScript<{ play: Bot }>(options.bot);
    // A scene that has been asked for is set up only at the end of a frame.
    await game.step();
    for (;;) {
      await play(game);
      input.releaseAll();
      await game.wait(SECONDS_BETWEEN_GAMES);
    }
  }

  fly().catch((thrown: unknown) => {
    if (stopped) return;
    stop();
    options.onStuck(failureOf(thrown) ?? BOT_LOST);
  });

  return {
    async stepEnded() {
      if (stopped) return;
      const due = waiting;
      waiting = [];
      for (const resume of due) resume();
      await options.settle();
    },
    stop,
  };
}
