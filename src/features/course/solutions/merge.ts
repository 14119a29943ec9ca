import { diffArrays } from "diff";

/** Puts `lines` in the place of the base's lines from `start` up to `end`. */
interface Change {
  start: number;
  end: number;
  lines: string[];
}

function changesBetween(base: string[], other: string[]): Change[] {
  const changes: Change[] = [];
  let at = 0;
  let open: Change | undefined;
  for (const part of diffArrays(base, other)) {
    if (part.added || part.removed) {
      if (open === undefined) changes.push((open = { start: at, end: at, lines: [] }));
      if (part.added) open.lines = part.value;
      else open.end = at += part.count;
    } else {
      open = undefined;
      at += part.count;
    }
  }
  return changes;
}

function clash(a: Change, b: Change): boolean {
  const identical =
    a.start === b.start && a.end === b.end && a.lines.join("\n") === b.lines.join("\n");
  return identical || (a.start < b.end && b.start < a.end);
}

/** Makes in `mine` the changes from `base` to `theirs`. Where both changed a line, theirs wins. */
export function mergeLines(base: string, mine: string, theirs: string): string {
  const lines = base.split("\n");
  const wanted = changesBetween(lines, theirs.split("\n"));
  const kept = changesBetween(lines, mine.split("\n"))
    .flatMap(lineByLine)
    .filter((change) => !wanted.some((other) => clash(change, other)));
  const inOrder = [...kept, ...wanted].sort((a, b) => a.start - b.start || a.end - b.end);
  for (const { start, end, lines: replacement } of inOrder.reverse()) {
    lines.splice(start, end - start, ...replacement);
  }
  return lines.join("\n");
}

/** So that a clash on one constant does not cost the student the constant below it. */
function lineByLine(change: Change): Change[] {
  if (change.lines.length !== change.end - change.start) return [change];
  return change.lines.map((line, index) => {
    const start = change.start + index;
    return { start, end: start + 1, lines: [line] };
  });
}
