import type { Bot } from "../../../templates/play.ts";

/** For a game that has no bot of its own: it only watches, until its time is up. */
export const play: Bot = async (game) => {
  for (;;) await game.step();
};
