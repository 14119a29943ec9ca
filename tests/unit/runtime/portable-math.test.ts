import fc from "fast-check";
import { expect, test } from "vitest";
import { PORTABLE_MATH } from "../../../src/runtime/core/portable-math.ts";
import { MATH_CHECKSUMS, PORTABLE_CHECKSUMS } from "../../support/maths.ts";

const number = fc.oneof(
  fc.double(),
  fc.integer({ min: -1e7, max: 1e7 }).map((whole) => whole / 1e7),
  fc.integer({ min: -1e7, max: 1e7 }).map((whole) => whole / 1e4),
);

test.each(Object.keys(PORTABLE_MATH))("%s agrees with the built-in one to 14 digits", (name) => {
  fc.assert(
    fc.property(number, number, (a, b) => {
      const [ours, theirs] = [PORTABLE_MATH, Math].map((math: any) => math[name](a, b));
      if (!Number.isFinite(theirs) || theirs === 0) return Object.is(ours, theirs);
      return Math.abs(ours - theirs) <= 1e-14 * Math.abs(theirs) + 1e-20;
    }),
    { numRuns: 5000, seed: 1 },
  );
});

test("the values that games compare with are exact", () => {
  const { sin, cos, atan2, acos, hypot, log, exp } = PORTABLE_MATH;
  const { PI } = Math;
  expect([sin(PI / 2), cos(PI), cos(0), hypot(3, 4), log(1), exp(0)]).toEqual([1, -1, 1, 5, 0, 1]);
  expect([atan2(2, 2), atan2(-1, 0), acos(-1), acos(0)]).toEqual([PI / 4, -PI / 2, PI, PI / 2]);
});

test("every function gives the bits that it always has, which are not the built-in one's", () => {
  const checksumsOf = (0, eval)(MATH_CHECKSUMS);
  expect(checksumsOf(PORTABLE_MATH)).toEqual(PORTABLE_CHECKSUMS);
  for (const [name, builtIn] of Object.entries(checksumsOf(Math))) {
    expect(PORTABLE_CHECKSUMS).not.toHaveProperty(name, builtIn);
  }
});
