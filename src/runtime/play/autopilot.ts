import type { KAPLAYCtx } from "kaplay";
import type { Bot } from "../../../templates/play.ts";
import type { Localized } from "../../project/language.ts";
import { evaluateScript } from "../../protocol/script.ts";
import { BOT_LOST, failureOf } from "./failure.ts";
import { createGame } from "./game.ts";
import { createInput } from "./input.ts";

/** Time to read the result before the next game. */
const SECONDS_BETWEEN_GAMES = 2;

export interface AutopilotOptions {
  /** A template's `bot.ts` as a `?script` bundle. */
  bot: string;
  k: KAPLAYCtx;
  exports: Readonly<Record<string, unknown>>;
  sceneArgs(): unknown[];
  /** The bot cannot play, and has stopped. */
  onStuck(message: Localized): void;
}

export interface Autopilot {
  /** Call it after every frame in which the game was not paused. */
  frameEnded(): void;
  /** Lets go of every key and of the pointer. */
  stop(): void;
}

/** Has a bot play the visible game, again and again. Its events have `isTrusted` false. */
export function startAutopilot(options: AutopilotOptions): Autopilot {
  const { k } = options;
  let waiting: (() => void)[] = [];
  let time = 0;
  let stopped = false;

  const input = createInput(k, (type, fields) => {
    if (stopped) return;
    k.canvas.dispatchEvent(Object.assign(new Event(type, { bubbles: true }), fields));
  });
  const game = createGame({
    k,
    input,
    exports: () => options.exports,
    scene: () => k.getSceneName(),
    sceneArgs: () => options.sceneArgs(),
    time: () => time,
    // Once stopped, the bot is left waiting for a frame that never comes.
    frame: () => new Promise((resolve) => waiting.push(resolve)),
    look: () => Promise.reject(new Error("A bot cannot look at the visible game.")),
    random: Math.random,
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
    frameEnded() {
      if (stopped) return;
      time += k.dt();
      const due = waiting;
      waiting = [];
      for (const resume of due) resume();
    },
    stop,
  };
}
