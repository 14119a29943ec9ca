import { expect, test } from "vitest";
import { describeValues } from "../../../src/runtime/frame/inspect.ts";
import { completeConsole } from "../../../src/runtime/web/console.ts";

function written(use: (console: Console) => void) {
  const lines: string[] = [];
  const writer =
    (level: string) =>
    (...values: unknown[]) =>
      void lines.push(`${level} ${describeValues(values)}`);
  const output = { log: writer("log"), warn: writer("warn"), error: writer("error") };
  let now = 0;
  completeConsole(output, () => (now += 5));
  use(output as Console);
  return lines;
}

test.each<[string, (console: Console) => void, string[]]>([
  [
    "assert",
    (c) => [c.assert(true, "no"), c.assert(false, "lives", 0), c.assert(false)],
    ["error Assertion failed: lives 0", "error Assertion failed"],
  ],
  [
    "table",
    (c) => [c.table([{ x: 1 }, { x: 2 }]), c.table({ a: "b" }), c.table(7)],
    ["log 0 │ { x: 1 }", "log 1 │ { x: 2 }", "log a │ b", "log 7"],
  ],
  [
    "count",
    (c) => [c.count(), c.count(), c.countReset(), c.count(), c.count("hit")],
    ["log default: 1", "log default: 2", "log default: 1", "log hit: 1"],
  ],
  [
    "time",
    (c) => [c.time("a"), c.timeEnd("a"), c.timeEnd("a")],
    ["log a: 5.0 ms", "warn Timer 'a' does not exist"],
  ],
  [
    "group and trace",
    (c) => [c.group(), c.group("Level"), c.trace("here")],
    ["log Level", "log console.trace here"],
  ],
])("console.%s is written out", (_, use, lines) => {
  expect(written(use)).toEqual(lines);
});

test("a long table says how many rows it leaves out", () => {
  expect(written((c) => c.table(Array(1000).fill(0))).slice(-2)).toEqual([
    "log 39 │ 0",
    "log … 960+",
  ]);
});
