// The vocabulary in which checks and bots play a student's game.

import type { GameObj, KAPLAYCtx } from "kaplay";
import type { Text } from "./template.ts";

/** In the game's own pixels: (0, 0) is the top left corner of its screen. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type Rgb = [red: number, green: number, blue: number];

/**
 * One drawn frame, without the camera's shake. Shapes are exact; letters and sprites count as
 * half-transparent boxes.
 */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Every text that was drawn, with the box that it covers on screen. */
  readonly texts: { text: string; box: Box }[];
  colorAt(point: Point): Rgb;
  /**
   * The pixels, within `box` or anywhere, whose colour differs in `other`: by `contrast` out of
   * 255 in some channel, or else by 16. A small box is much quicker than the whole picture.
   */
  differences(other: Picture, box?: Box, contrast?: number): Point[];
}

/** A running game. Time passes only inside the methods that return a promise. */
export interface Game {
  /** The game's real Kaplay context. */
  readonly k: KAPLAYCtx;
  /** The current scene, and the arguments that it was entered with. */
  readonly scene: string | null;
  readonly sceneArgs: unknown[];
  /** Seconds of game time since the start. A frame is 1/60 s. */
  readonly time: number;
  /** The live exports of the game's entry file. */
  readonly exports: Readonly<Record<string, unknown>>;
  /**
   * The top-level constants with a literal value, from any file. A student may rename or ignore
   * one, so they only settle what measuring leaves open. Not for bots.
   */
  readonly constants: Readonly<Record<string, unknown>>;

  step(frames?: number): Promise<void>;
  wait(seconds: number): Promise<void>;
  /** Steps until `condition` holds, and says whether it did within `seconds`. */
  until(condition: () => boolean, seconds: number): Promise<boolean>;
  /** Runs `action` before every frame, whatever plays it, until what it returns is called. */
  eachFrame(action: () => void): () => void;

  /** Keys go by Kaplay's names: `"space"`, `"left"`, `"h"`. A press takes two frames. */
  press(key: string): Promise<void>;
  hold(key: string): void;
  release(key: string): void;
  /** The game sees the pointer there on the next frame. */
  point(at: Point): void;
  /** Points, presses and releases, a frame each. */
  click(at: Point): Promise<void>;
  drag(from: Point, to: Point): Promise<void>;
  /** Enters a scene as `go` does, and waits until it is set up. */
  go(scene: string, ...args: unknown[]): Promise<void>;

  /** The objects that have a tag, children included. */
  all(tag: string): GameObj[];
  /** The first object that has a tag. Fails, naming the tag, when there is none. */
  one(tag: string): GameObj;
  /** An export of the entry file. Fails, naming it, when it is missing. */
  exported<Value>(name: string): Value;
  /** Plays one frame with drawing on. Not for bots: the visible game does not offer it. */
  look(): Promise<Picture>;
  /**
   * Draws this very moment again: no time passes, `dt()` is 0 and chance stands still. Two of
   * these differ only by what was changed between them. Not for bots.
   */
  still(): Picture;
  /** From 0 up to 1. Seeded, and separate from the game's own randomness. */
  random(): number;
}

export interface StartOptions {
  seed?: number;
  /**
   * Seeds the game's chance anew in every frame. Two games then keep the same luck even after
   * one of them has drawn more numbers than the other, as a burst of sparks does.
   */
  luckByFrame?: boolean;
  /** Other values for some of the game's `constants`, by name, as the Tweak panel would give. */
  constants?: Record<string, number | string | boolean>;
}

/** Starts the student's game afresh, at its first scene, and ends the game before it. */
export type Start = (options?: StartOptions) => Promise<Game>;

/**
 * `check.ts` exports `steps: Check[]`. A check passes by returning what it saw, and fails by
 * calling `fail`. A crash or a hang of the game ends it as "could not check".
 */
export type Check = (start: Start) => Promise<Text>;

/**
 * `bot.ts` exports `play: Bot`. It takes over in whatever scene the game is, plays one game to
 * its end by keys and pointer alone, and returns its metrics. It calls `fail` if it cannot play.
 */
export type Bot = (game: Game) => Promise<Record<string, number>>;

/** Checks are bundled apart from their host, so a failure is told by shape, not by class. */
export interface Failure {
  recreoFailure: Text;
}

/** Ends a check or a bot. Say what was seen and what was wanted. */
export function fail(message: Text): never {
  throw Object.assign(new Error(message.en), { recreoFailure: message } satisfies Failure);
}

/** A number for a message, with at most so many decimals: 2,5 in Spanish and 2.5 in English. */
export function figure(value: number, decimals = 1): Text {
  const en = String(Number(value.toFixed(decimals)));
  return { es: en.replace(".", ","), en };
}
