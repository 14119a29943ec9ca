// The exact bits that a simulated game gets from `Math`, on any machine. They change only if
// portable-math.ts does, and then every stored lab game may replay differently.

/** Source of a function that gives a checksum of each function's bits, over 2,000 arguments. */
export const MATH_CHECKSUMS = `(math) => Object.fromEntries(
  ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "hypot"].map((name) => {
    const bits = new DataView(new ArrayBuffer(8));
    let sum = 0;
    for (let i = 1; i <= 2000; i++) {
      const x = name === "log" ? i / 7 : /^a(sin|cos)/.test(name) ? i / 1001 - 1 : i / 7 - 143;
      bits.setFloat64(0, math[name](x, i / 13 - 50));
      for (const at of [0, 4]) sum = (Math.imul(sum, 31) + bits.getInt32(at)) | 0;
    }
    return [name, sum];
  }))`;

export const PORTABLE_CHECKSUMS = {
  sin: 536849125,
  cos: -1528067170,
  tan: -170024841,
  asin: 1881248514,
  acos: 1255412025,
  atan: 681233894,
  atan2: -1459111785,
  exp: -1925599653,
  log: 849529804,
  hypot: -362251813,
};
