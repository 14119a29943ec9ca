import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  clearOnes,
  estimateMean,
  estimateShare,
  pairedTest,
  signTest,
  studentQuantile,
} from "../../../../src/features/lab/analysis/statistics.ts";

test.each([
  [1, 12.706],
  [2, 4.303],
  [4, 2.776],
  [9, 2.262],
  [29, 2.045],
  [99, 1.984],
])("Student's quantile for %i degrees of freedom is %f, as in the tables", (degrees, value) => {
  expect(studentQuantile(degrees)).toBeCloseTo(value, 3);
});

describe("intervals", () => {
  test("of a mean", () => {
    const { games, mean, low, high } = estimateMean([1, 2, 3, 4, 5]);
    expect([games, mean]).toEqual([5, 3]);
    expect(low).toBeCloseTo(1.0368, 4);
    expect(high).toBeCloseTo(4.9632, 4);
  });

  test.each([
    [5, 10, 0.2366, 0.7634],
    [0, 10, 0, 0.2775],
    [30, 30, 0.8865, 1],
  ])("of %i wins in %i", (wins, games, low, high) => {
    const share = estimateShare(Array.from({ length: games }, (_, at) => +(at < wins)));
    expect(share.low).toBeCloseTo(low, 4);
    expect(share.high).toBeCloseTo(high, 4);
  });

  test.each([estimateMean, estimateShare])("need five games", (estimate) => {
    expect(estimate([])).toEqual({ games: 0, mean: NaN, low: null, high: null });
    expect(estimate([1, 0, 1, 0])).toEqual({ games: 4, mean: 0.5, low: null, high: null });
  });

  test("stop at what the games show to be possible", () => {
    expect(estimateMean([0, 0, 0, 0, 3]).low).toBe(0);
    expect(estimateMean([8, 8, 8, 8, 5]).high).toBe(8);
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 5 }), (waves) => {
        const { low, mean, high } = estimateMean(waves);
        const inOrder = [1, low!, mean, high!, 8];
        expect(inOrder.toSorted((a, b) => a - b)).toEqual(inOrder);
      }),
    );
  });
});

describe("paired tests", () => {
  test("Student's own sleep data give p = 0.002833", () => {
    expect(pairedTest([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4])).toBeCloseTo(0.002833, 6);
  });

  test("the sign test is exact, and ignores ties", () => {
    expect(signTest([1, 1, 1, 1, 1, 1, 1, 1, 1, -1, 0, 0])).toBeCloseTo(22 / 1024, 12);
    expect(signTest([1, -1])).toBe(1);
  });

  test("Holm's method stops at the first p that passes its share of the risk", () => {
    const itself = (p: number) => p;
    expect(clearOnes([0.01, 0.04, 0.03, 0.005], itself)).toEqual([0.005, 0.01]);
    expect(clearOnes([0.04, 0.02, 0.01], itself)).toEqual([0.01, 0.02, 0.04]);
    expect(clearOnes([0.02, 0.02, 0.02], itself)).toEqual([]);
  });
});
