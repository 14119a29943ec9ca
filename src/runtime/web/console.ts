// The rest of `console`, in terms of the three methods that reach Recreo's.

type Output = Pick<Console, "log" | "warn" | "error">;

const MAX_TABLE_ROWS = 40;

export function completeConsole(output: Output, now: () => number): void {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();

  function timeLog(label = "default", ...values: unknown[]): void {
    const start = starts.get(label);
    if (start === undefined) output.warn(`Timer '${label}' does not exist`);
    else output.log(`${label}: ${(now() - start).toFixed(1)} ms`, ...values);
  }

  const heading = (...values: unknown[]): void => void (values.length > 0 && output.log(...values));

  Object.assign(output, {
    assert(holds?: boolean, ...values: unknown[]) {
      if (!holds) output.error(`Assertion failed${values.length > 0 ? ":" : ""}`, ...values);
    },
    table(data: unknown) {
      const rows = typeof data === "object" && data !== null ? Object.entries(data) : [];
      if (rows.length === 0) return output.log(data);
      for (const [key, row] of rows.slice(0, MAX_TABLE_ROWS)) output.log(`${key} │`, row);
      if (rows.length > MAX_TABLE_ROWS) output.log(`… ${rows.length - MAX_TABLE_ROWS}+`);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      output.log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void starts.set(label, now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(label);
    },
    group: heading,
    groupCollapsed: heading,
    dirxml: heading,
    trace: (...values: unknown[]) => output.log("console.trace", ...values),
  } satisfies Partial<Console>);
}
