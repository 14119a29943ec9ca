import { syntaxErrors } from "./outline.ts";
import { spliced, splicesBetween } from "./tokens.ts";

/** Each try parses the whole file. */
const MAX_TRIES = 200;

/**
 * Takes back the changes that break the syntax of `text`, and keeps the others. `versions` are
 * texts that it may have come from. Undefined if that does not mend it.
 */
export function repaired(text: string, versions: string[]): string | undefined {
  let errors = syntaxErrors(text);
  if (errors === 0) return text;
  const lines = text.split("\n");
  const [undoings = []] = versions
    .map((version) => splicesBetween(lines, version.split("\n")))
    .sort((a, b) => a.length - b.length);
  if (undoings.length > MAX_TRIES) return undefined;
  // From the last good version, each change goes back in if the syntax is no worse for it.
  let undone = undoings;
  const textWith = (splices: typeof undoings): string => spliced(lines, splices).join("\n");
  errors = syntaxErrors(textWith(undone));
  for (const undoing of undoings) {
    const fewer = undone.filter((other) => other !== undoing);
    if (syntaxErrors(textWith(fewer)) <= errors) undone = fewer;
  }
  return errors === 0 ? textWith(undone) : undefined;
}
