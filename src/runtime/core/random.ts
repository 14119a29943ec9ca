export interface Random {
  /** From 0 up to 1. */
  next(): number;
  /** Write an earlier value back to draw the same numbers again. */
  state: number;
}

/** Each use of a seed draws from a stream of its own. */
export const STREAMS = { engine: 1, math: 2, player: 3, date: 4 } as const;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** SplitMix32. Neighbouring seeds, such as 1, 2 and 3, give unrelated numbers. */
export function createRandom(seed: number, stream: number): Random {
  const random: Random = {
    state: scramble(scramble(seed) + stream),
    next() {
      random.state = (random.state + 0x9e3779b9) | 0;
      return scramble(random.state) / 2 ** 32;
    },
  };
  return random;
}
