// A sound's place and its end follow the game's clock. The browser's sound only keeps it company.

import type { AudioPlay, KAPLAYCtx } from "kaplay";
import { STEPS_PER_SECOND } from "../../protocol/recording.ts";
import { replace } from "../replace.ts";
import type { World } from "./world.ts";

interface Sound {
  heard: AudioPlay;
  length(): number;
  ended: { trigger(): void };
  at: number;
  paused: boolean;
}

export interface Sounds {
  step(): void;
  /** While a recording is replayed nothing sounds. Afterwards each sound goes on from its place. */
  setAudible(audible: boolean): void;
}

export function controlSounds(k: KAPLAYCtx, world: World, audible: boolean): Sounds {
  const playing = new Set<Sound>();
  const unnamed = new Map<unknown, number>();

  function nameOf(source: unknown): string {
    if (typeof source === "string") return source;
    if (!unnamed.has(source)) unnamed.set(source, unnamed.size);
    return `#${unnamed.get(source)}`;
  }

  function follow(sound: Sound, seek = false): void {
    const sounding = audible && !sound.paused;
    if (seek && audible) sound.heard.seek(sound.at);
    if (sound.heard.paused === sounding) sound.heard.paused = !sounding;
    if (sound.paused) playing.delete(sound);
    else playing.add(sound);
  }

  const { play } = k;
  replace(k, "play", (source, options = {}) => {
    const heard = play(source, audible ? options : { ...options, paused: true });
    const ended = new k.KEvent();
    const length = (): number =>
      world.fact(`sound ${nameOf(source)}`, () => heard.duration() || NaN);
    const sound: Sound = { heard, length, ended, at: options.seek ?? 0, paused: !!options.paused };
    if (!sound.paused) playing.add(sound);
    const change = (changes: Partial<Sound>): void =>
      follow(Object.assign(sound, changes), "at" in changes);
    const onEnd: AudioPlay["onEnd"] = (action) => ended.add(action);
    const own: Partial<AudioPlay> = {
      // Music goes on from where it was, and a sound starts again.
      play: (at = "pan" in heard ? 0 : sound.at) => change({ at, paused: false }),
      seek: (at) => change({ at }),
      stop: () => change({ at: 0, paused: true }),
      get paused() {
        return sound.paused;
      },
      set paused(paused: boolean | undefined) {
        change({ paused: Boolean(paused) });
      },
      time: () => sound.at,
      duration: () => length() || 0,
      ...{ onEnd, then: onEnd },
    };
    return Object.setPrototypeOf(own, heard) as AudioPlay;
  });

  return {
    step() {
      if (playing.size === 0 || k.debug.paused) return;
      for (const sound of [...playing]) {
        sound.at += sound.heard.speed / STEPS_PER_SECOND;
        const length = sound.length();
        if (!(sound.at >= length)) continue;
        if (sound.heard.loop) {
          sound.at %= length;
        } else {
          sound.at = 0;
          playing.delete(sound);
          sound.ended.trigger();
        }
      }
    },
    setAudible(now) {
      if (now === audible) return;
      audible = now;
      for (const sound of playing) follow(sound, true);
    },
  };
}
