// Plays a legal swap, chosen uniformly at random, until the game ends.

import { fail, type Bot, type Game } from "../play.ts";
import {
  boardOf,
  centerOf,
  enterGame,
  isBusy,
  layoutOf,
  legalSwaps,
  numberOf,
  wonOf,
  type Swap,
} from "./board.ts";

const PAUSE = 0.2; // seconds before each click, so that the autopilot can be followed

/** No limit of its own: the lab reports cascades that never stop as a game that never ends. */
async function waitForTurn(game: Game): Promise<void> {
  while (isBusy(game)) await game.step();
}

/** Says whether the game took the swap. */
async function trySwap(game: Game, swap: Swap): Promise<boolean> {
  const before = layoutOf(boardOf(game));
  for (const cell of swap) {
    await game.wait(PAUSE);
    await game.click(centerOf(game, cell));
  }
  await waitForTurn(game);
  return game.scene !== "game" || layoutOf(boardOf(game)) !== before;
}

async function playMove(game: Game): Promise<void> {
  const swaps = legalSwaps(boardOf(game));
  if (swaps.length === 0) {
    fail({
      es: "En el tablero no hay ningún intercambio que forme una línea, y el juego no repartió otro.",
      en: "The board has no swap that makes a line, and the game did not deal a new one.",
    });
  }
  // Each gets two tries: a gem that a person left selected spoils the first.
  const untried = [...swaps, ...swaps];
  while (untried.length > 0) {
    const [swap] = untried.splice(Math.floor(game.random() * untried.length), 1);
    if (await trySwap(game, swap)) return;
  }
  fail({
    es: "El bot probó cada intercambio que alinea tres gemas, con un clic en cada una, y el juego no aceptó ninguno.",
    en: "The bot tried every swap that lines up three gems, with a click on each, and the game took none.",
  });
}

export const play: Bot = async (game) => {
  let moves = 0;
  let cascades = 0;
  while (moves === 0 || game.scene !== "end") {
    if (game.scene !== "game") await enterGame(game);
    await waitForTurn(game);
    // It may have joined during the last move of someone else's game.
    if (game.scene !== "game") continue;
    const before = numberOf(game, "cascades");
    await playMove(game);
    moves += 1;
    cascades += Math.max(0, numberOf(game, "cascades") - before);
  }
  return {
    "cascades-per-move": cascades / moves,
    score: numberOf(game, "score"),
    won: wonOf(game) ? 1 : 0,
  };
};
