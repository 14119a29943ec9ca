import fc from "fast-check";
import { expect, test } from "vitest";
import { retune } from "../../../src/compiler/retune.ts";
import { findConstants } from "../../../src/project/constants.ts";
import { run } from "../../support/run.ts";

const SEED = 3001;
const AsyncFunction = (async () => {}).constructor as any;

const expression = fc.constantFrom(
  ...["A", "B", "A + B", "-A", "typeof B", "({ A }).A", "[A][0]", "`${B}`", "((A) => A)(B)"],
  ...["(({ B = A }) => B)({})", "(() => ({ B }))().B", "countDown(2)"],
);

/** `jumps` are the break and continue statements that are legal here. Every loop ends. */
function statement(depth: number, jumps: string[], canAwait: boolean): fc.Arbitrary<string> {
  const log = expression.map((value) => `log.push(${value});`);
  const jump = jumps.map((text) => fc.constant(`if (log.length % 3 === 1) ${text};`));
  if (depth === 0) return fc.oneof(log, log, log, fc.constant(";"), ...jump);

  const label = `l${depth}`;
  const inner = statement(depth - 1, jumps, canAwait);
  const body = statement(
    depth - 1,
    [...jumps, "break", "continue", `break ${label}`, `continue ${label}`],
    canAwait,
  );
  const loop = fc.constantFrom(
    (text: string) => `${label}: for (let i = 0; i < 2; i++) ${text}`,
    (text: string) => `outer${depth}: ${label}: for (const A of [7, 8]) ${text}`,
    (text: string) => `${label}: for (const B in { x: 1, y: 2 }) ${text}`,
    (text: string) => `{ let n = 0; ${label}: while (n++ < 2) ${text} }`,
    (text: string) =>
      `{ let n = 0; if (A) ${label}: do ${text} while (n++ < 1); else log.push("else"); }`,
    (text: string) => `${label}: for ${canAwait ? "await " : ""}(const x of pair()) ${text}`,
  );
  const inFunction = statement(depth - 1, ["return"], false);
  const inAsync = statement(depth - 1, ["return"], true);
  return fc.oneof(
    { weight: 4, arbitrary: fc.tuple(loop, body).map(([make, text]) => make(text)) },
    { weight: 2, arbitrary: fc.tuple(inner, log, inner).map((parts) => `{ ${parts.join(" ")} }`) },
    inner.map((text) => `{ const B = "inner"; ${text} }`),
    fc.tuple(inner, inner).map(([yes, no]) => `if (log.length % 2) { ${yes} } else ${no}`),
    fc
      .tuple(inner, inner)
      .map(([a, b]) => `try { ${a} throw 1 } catch (A) { ${b} } finally { log.push(A) }`),
    inFunction.map((text) => `log.push(...(function* (A) { yield A; ${text} yield B })(5));`),
    canAwait ? inAsync.map((text) => `await (async () => { await 0; ${text} })();`) : log,
  );
}

test("the guard and tuning leave the result of a program unchanged", async () => {
  const programWith = (a: number, body: string[]) => `const A = ${a}, B = "b"; const log = [];
    function* pair() { for (const x of [1, 2]) yield x }
    const countDown = (n) => n === 0 ? A : countDown(n - 1);
    async function main() { ${body.join("\n")} \nreturn log }`;
  const bodies = fc.array(statement(3, [], true), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(bodies, fc.integer({ min: -3, max: 3 }), async (body, a) => {
    const { exports, tuned, trips } = await run(`${programWith(9, body)}\nexport { main }`);
    tuned.set("A", a);
    const expected = await new AsyncFunction(
      `"use strict"; ${programWith(a, body)}; return main()`,
    )();
    expect(await exports.main()).toEqual(expected);
    expect(trips).toEqual([]);
  });
  await fc.assert(property, { seed: SEED, numRuns: 150 });
});

test("retune agrees with findConstants and with the language", () => {
  const pieces = [..."0189_.exbu-+ \"'`\\${}\nnñ;", "true", "0x", "\\u{41}", "\\x41", "//", "🎮"];
  const scribble = fc
    .array(fc.constantFrom(...pieces), { maxLength: 5 })
    .map((parts) => parts.join(""));
  const valid = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fc.string({ unit: "binary" }).map((text) => JSON.stringify(text)),
    fc.boolean().map(String),
  );
  const quoted = fc
    .tuple(fc.constantFrom('"', "'", "`"), scribble)
    .map(([quote, text]) => quote + text + quote);
  const sourceWith = (a: string, b: string) =>
    `const A = ${a};\nexport const B: Size = ${b}, C = 3; // c`;
  const before = sourceWith("1", '"two"');
  const constants = findConstants("main.ts", before);

  const property = fc.property(fc.oneof(valid, scribble, quoted), valid, (a, b) => {
    const after = sourceWith(a, b);
    const retuned = retune({ "main.ts": before }, constants, { "main.ts": after });
    const found = findConstants("main.ts", after);
    const literals = found.map(({ start, end }) => after.slice(start, end));
    const onlyLiteralsChanged = literals.length === 3 && literals[0] === a;
    expect(retuned).toEqual(onlyLiteralsChanged ? found : null);
    if (retuned) expect(retuned[0]?.value).toBe(new Function(`"use strict"; return ${a}`)());
  });
  fc.assert(property, { seed: SEED, numRuns: 2000 });
});
