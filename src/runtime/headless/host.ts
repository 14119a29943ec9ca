import type { Settle } from "../core/settle.ts";
import type { Evaluate } from "../evaluate.ts";
import type { Graphics } from "./drawing/graphics.ts";

/** Someone who watches the simulation, as in a replay. */
export interface Viewer {
  graphics: Graphics;
  /** Waits until the next frame is due, and says whether it is to be shown. */
  nextFrame(stillWaiting: () => void): Promise<boolean>;
  /** Lets so much game time go by unseen, as fast as it can. */
  skip(seconds: number): void;
  /** Whether what the game draws from now on reaches the screen. */
  show(shown: boolean): void;
}

/** What a simulation needs from the place where it runs: a browser's worker, or Node. */
export interface Host {
  /** `engine.ts` as a `?script` bundle. */
  engine: string;
  evaluate?: Evaluate;
  settle: Settle;
  /** Resolves once every error that is on its way to `onUncaught` has arrived. */
  flush(): Promise<void>;
  /** Real milliseconds, for the loop guard. */
  now(): number;
  /** For the loop guard, which otherwise measures it. */
  processorShare?: () => number;
  /** Replaces the receiver of uncaught errors and unhandled rejections. */
  onUncaught(receiver: (thrown: unknown) => void): void;
  /** Called whenever the game is seen to be alive, with the game time played so far. */
  progress(seconds: number): void;
  viewer?: Viewer;
}
