// From a position in the running program to the student's line.

import { signal } from "@preact/signals";
import { withSourceMap } from "../../catalog/games.ts";
import { placeIn } from "../../compiler/explain/describe.ts";
import type { Place } from "../../project/problem.ts";
import { player } from "./open-game.ts";

/** Made anew for each text. Reading a source map is slow, and positions repeat. */
export const placeFinder = signal<(position: string) => Place | undefined>(() => undefined);

player.shown.subscribe(async (built) => {
  const build = await (built && withSourceMap(built.build).catch(() => undefined));
  if (built === undefined || build === undefined || built !== player.shown.peek()) return;
  const known = new Map<string, Place | undefined>();
  placeFinder.value = (position) => {
    if (!known.has(position)) known.set(position, placeIn(position, build, built.code.files));
    return known.get(position);
  };
});
