// Gives a student's game the luck that the teacher had. Sparks draw random numbers too, and with one
// stream for all they would deal another board. So each call gets what the same call, with the same
// arguments, got at that time in the teacher's play.

import type { KAPLAYCtx } from "kaplay";
import { MAX_DRAWS, type Draws, type Play } from "../../project/facts/check.ts";
import { replace } from "../replace.ts";

const DRAWING = ["rand", "randi", "chance", "choose"] as const;
/** In steps: how much earlier or later than the teacher's a call may come. */
const NEAR = 30;
const MATH_STATES = 2 ** 32;

function signatureOf(name: string, args: unknown[]): string {
  const parts = args.map((arg) => (Array.isArray(arg) ? `[${arg.length}]` : String(arg)));
  // `rand(0, 6)` is `rand(6)`.
  if (parts.length === 2 && parts[0] === "0") parts.shift();
  return `${name}(${parts.join()})`.slice(0, 60);
}

/** The state for the `nth` call of this step, if one of the teacher's runs of calls began there. */
function stateFor(known: Draws[], step: number, nth: number): number | undefined {
  const gap = ([at]: Draws): number => Math.abs(at - step);
  const nearest = known.reduce((best, next) => (gap(next) < gap(best) ? next : best));
  if (gap(nearest) > NEAR) return undefined;
  let before = 0;
  for (const [at, state, count] of known) {
    if (at !== nearest[0]) continue;
    if (before === nth) return state;
    before += count;
  }
  return undefined;
}

/** Call it before the game runs. Gives the list of what the game goes on to draw. */
export function steerLuck(k: KAPLAYCtx, given: Play["luck"], now: () => number): Play["luck"] {
  const drawn: Play["luck"] = {};
  /** By signature: its calls in the present step, and the state that the last one left. */
  const calls = new Map<string, { step: number; count: number; left?: number }>();
  let noted = 0;

  function begin(signature: string): { state?: number; note(from: number, to?: number): void } {
    const step = now();
    const earlier = calls.get(signature);
    const call = earlier?.step === step ? earlier : { step, count: 0, left: undefined };
    calls.set(signature, call);
    const known = given[signature] ?? [];
    const taught = known.length > 0 ? (stateFor(known, step, call.count) ?? call.left) : undefined;
    call.count += 1;
    return {
      state: taught,
      note(from, to) {
        const last = drawn[signature]?.at(-1);
        if (last && call.left === from) last[2] += 1;
        else if (noted++ < MAX_DRAWS) (drawn[signature] ??= []).push([step, from, 1]);
        call.left = to;
      },
    };
  }

  const { randSeed } = k;
  for (const name of DRAWING) {
    const draw = k[name] as (...args: unknown[]) => unknown;
    const steered = (...args: unknown[]): unknown => {
      const { state, note } = begin(signatureOf(name, args));
      const from = randSeed(state);
      const result = draw(...args);
      note(from, randSeed());
      return result;
    };
    replace(k, name as "chance", steered as KAPLAYCtx["chance"]);
  }

  // This generator's state is out of reach, so each number stands for itself.
  const { random } = Math;
  Math.random = () => {
    const { state, note } = begin("Math.random()");
    const own = Math.floor(random() * MATH_STATES);
    note(state ?? own);
    return (state ?? own) / MATH_STATES;
  };
  return drawn;
}
