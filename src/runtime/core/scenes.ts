import type { KAPLAYCtx } from "kaplay";
import type { Bookmark, SceneCall } from "../../protocol/recording.ts";
import { sceneNames } from "../kaplay-insides.ts";
import { replace } from "../replace.ts";
import type { Random } from "./random.ts";
import { packArgs, unpackArgs } from "./scene-args.ts";
import type { Tuning } from "./tuning.ts";

export interface Scenes {
  /** Call it as soon as the engine has started. */
  watch(k: KAPLAYCtx): void;
  /** The scene that is set up, and its arguments. */
  name?: string;
  args: unknown[];
  /** A `go` has been called and its scene is not set up yet. */
  changing: boolean;
  bookmark: Bookmark;
  /** The bookmarked scene, once the program has been sent there. */
  reentered?: string;
}

/** Keeps a bookmark of where the player is, and sends the program's first `go` to `wanted`. */
export function trackScenes(
  wanted: Bookmark | undefined,
  tuning: Tuning,
  mathRandom: Random,
  entered: () => void,
): Scenes {
  const bookmark: Bookmark = {};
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
    const reentering = ++entries === 1 && scenes.reentered !== undefined;
    if (reentering && wanted?.current !== undefined) {
      k.randSeed(wanted.current.seeds[0]);
      mathRandom.state = wanted.current.seeds[1];
    }
    if (entries > 1 || reentering) {
      bookmark.current = { name, args: packArgs(k, args), seeds: [k.randSeed(), mathRandom.state] };
    }
    Object.assign(scenes, { name, args, changing: false });
    entered();
  }

  function watch(k: KAPLAYCtx): void {
    const { scene, go } = k;
    replace(k, "scene", (name, define) =>
      scene(name, (...args: unknown[]) => {
        entering(k, String(name), args);
        tuning.setUpScene(() => define(...args));
      }),
    );
    replace(k, "go", (name, ...args: unknown[]) => {
      let target: [string, unknown[]] = [name, args];
      if (bookmark.opening === undefined) {
        bookmark.opening = { name: String(name), args: packArgs(k, args) };
        const found = destination(k, bookmark.opening);
        scenes.reentered = found?.[0];
        target = found ?? target;
      }
      go(target[0], ...target[1]);
      scenes.changing = true;
    });
  }

  const scenes: Scenes = { watch, args: [], changing: false, bookmark };
  return scenes;
}
