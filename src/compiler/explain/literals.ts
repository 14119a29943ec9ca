import type { Place } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { offsetOf } from "../lines.ts";
import { scan, type QuotedText } from "../scan.ts";

export interface FoundText extends QuotedText {
  file: string;
  /** Whether the code just before it is what was asked for, such as `go(`. */
  introduced: boolean;
}

const LOOK_BEHIND = 80;

/**
 * The string that an error is about. Kaplay looks names up long after it is given them,
 * when the stack has no line of the student's, or only the line of the enclosing `add`.
 */
export function findText(
  files: Files,
  near: Place | undefined,
  matches: (text: string) => boolean,
  introduction: RegExp,
): FoundText | undefined {
  const found = Object.entries(files).flatMap(([file, source]) => {
    const { code, strings } = scan(source);
    return strings
      .filter(({ text }) => matches(text))
      .map((quoted): FoundText => {
        const before = code.slice(Math.max(0, quoted.start - LOOK_BEHIND), quoted.start);
        return { ...quoted, file, introduced: introduction.test(before.trimEnd()) };
      });
  });
  const introduced = found.filter((text) => text.introduced);
  // A line from the stack is better than a guess between strings that may be about anything.
  if (introduced.length === 0 && found.length > 1 && near !== undefined) return undefined;
  const origin = near === undefined ? 0 : offsetOf(files[near.file] ?? "", near);
  const distance = ({ file, start }: FoundText): number =>
    file === near?.file ? Math.abs(start - origin) : Number.MAX_SAFE_INTEGER;
  return (introduced.length > 0 ? introduced : found).sort((a, b) => distance(a) - distance(b))[0];
}
