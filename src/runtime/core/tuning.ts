import type { Literal } from "../../protocol/build.ts";

/** Serves the program its constants, and knows which of them went into setting things up. */
export interface Tuning {
  readonly values: Literal[];
  read(index: number): Literal;
  /** Reads count as the module's set-up, until what `work` returns has settled. */
  setUpModule<Result>(work: () => Result): Result;
  /** The same for a scene. What the scene before it read no longer counts. */
  setUpScene(work: () => unknown): void;
  /** Runs one engine frame. */
  frame(work: () => void): void;
  /** The constants that went into setting things up, whose values cannot change now. */
  builtIn(): number[];
  /** False when one of the new values would be half-applied. */
  accepts(values: Literal[]): boolean;
  /** Takes all the new values, or none. */
  apply(values: Literal[]): boolean;
}

export function createTuning(initial: Literal[]): Tuning {
  let values = initial;
  const module = { reads: new Set<number>(), pending: 0 };
  let scene = { reads: new Set<number>(), pending: 0 };
  let inSetUp: typeof module | undefined;
  let inFrame = false;

  function setUp<Result>(scope: typeof module, work: () => Result): Result {
    const outer = inSetUp;
    inSetUp = scope;
    try {
      const result = work();
      if (result instanceof Promise) {
        scope.pending += 1;
        // `finally` passes a rejection on, so it is still reported as unhandled.
        void result.finally(() => (scope.pending -= 1));
      }
      return result;
    } finally {
      inSetUp = outer;
    }
  }

  const builtIn = (): number[] => [...new Set([...module.reads, ...scene.reads])];
  const accepts = (next: Literal[]): boolean =>
    builtIn().every((at) => Object.is(next[at], values[at]));

  return {
    ...{ builtIn, accepts },
    get values() {
      return values;
    },
    read(index) {
      if (inSetUp !== undefined) {
        inSetUp.reads.add(index);
      } else if (!inFrame) {
        // Code after an `await` runs between frames, and may be the rest of a set-up.
        if (module.pending > 0) module.reads.add(index);
        if (scene.pending > 0) scene.reads.add(index);
      }
      return values[index] as Literal;
    },
    setUpModule: (work) => setUp(module, work),
    setUpScene(work) {
      scene = { reads: new Set(), pending: 0 };
      setUp(scene, work);
    },
    frame(work) {
      inFrame = true;
      try {
        work();
      } finally {
        inFrame = false;
      }
    },
    apply(next) {
      if (!accepts(next)) return false;
      values = next;
      return true;
    },
  };
}
