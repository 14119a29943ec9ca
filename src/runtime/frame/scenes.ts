import type { KAPLAYCtx } from "kaplay";
import type { Bookmark, SceneCall, Seeds } from "../../protocol/game.ts";
import { sceneNames } from "../kaplay-insides.ts";
import { replace } from "../replace.ts";
import { packArgs, unpackArgs } from "./scene-args.ts";
import type { Tuning } from "./tuning.ts";

export interface Scenes {
  /** Call it as soon as the engine has started. */
  watch(k: KAPLAYCtx): void;
  /** The arguments of the current scene. */
  args: unknown[];
  /** A `go` has been called and its scene is not set up yet. */
  changing: boolean;
  /** The bookmarked scene, once the program has been sent there. */
  reentered?: string;
  /** The bookmarked scene has been asked for and is not set up yet. */
  reentering: boolean;
}

/** A `Math.random` (mulberry32) whose state can be read and put back. */
function replaceMathRandom(seed: number): { state: number } {
  const generator = { state: seed };
  Math.random = () => {
    generator.state = (generator.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(generator.state ^ (generator.state >>> 15), generator.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  return generator;
}

/** Keeps a bookmark of where the player is, and sends the program's first `go` to `wanted`. */
export function trackScenes(
  wanted: Bookmark | undefined,
  tuning: Tuning,
  moved: (bookmark: Bookmark) => void,
): Scenes {
  const freshSeed = (): number => Math.floor(Math.random() * 2 ** 31);
  const bookmark: Bookmark = { bootSeeds: wanted?.bootSeeds ?? [freshSeed(), freshSeed()] };
  const mathRandom = replaceMathRandom(bookmark.bootSeeds[1]);
  let entries = 0;

  function destination(k: KAPLAYCtx, opening: SceneCall): [string, unknown[]] | undefined {
    const current = wanted?.current;
    if (current === undefined || current.args === null) return undefined;
    // A student who edits the first `go` wants to see where it leads now.
    const sameOpening =
      wanted?.opening?.name === opening.name && wanted.opening.args === opening.args;
    if (!sameOpening || !sceneNames(k).includes(current.name)) return undefined;
    return [current.name, unpackArgs(k, current.args)];
  }

  function entering(k: KAPLAYCtx, name: string, args: unknown[]): void {
    if (scenes.reentering && wanted?.current !== undefined) {
      k.randSeed(wanted.current.seeds[0]);
      mathRandom.state = wanted.current.seeds[1];
    }
    entries += 1;
    if (entries > 1 || scenes.reentering) {
      const seeds: Seeds = [k.randSeed(), mathRandom.state];
      bookmark.current = { name: String(name), args: packArgs(k, args), seeds };
    }
    scenes.args = args;
    scenes.changing = false;
    moved(bookmark);
  }

  function watch(k: KAPLAYCtx): void {
    k.randSeed(bookmark.bootSeeds[0]);
    moved(bookmark);
    const { scene, go } = k;
    replace(k, "scene", (name, define) =>
      scene(name, (...args: unknown[]) => {
        entering(k, name, args);
        tuning.setUpScene(() => define(...args));
        scenes.reentering = false;
      }),
    );
    replace(k, "go", (name, ...args: unknown[]) => {
      let target: [string, unknown[]] = [name, args];
      if (bookmark.opening === undefined) {
        bookmark.opening = { name: String(name), args: packArgs(k, args) };
        const found = destination(k, bookmark.opening);
        scenes.reentered = found?.[0];
        scenes.reentering = found !== undefined;
        target = found ?? target;
      }
      go(target[0], ...target[1]);
      scenes.changing = true;
    });
  }

  const scenes: Scenes = { watch, args: [], changing: false, reentering: false };
  return scenes;
}
