// Which keys get a button, and where. Keys go by Kaplay's names: "left", "space", "a".

/** Keys that all do one thing, so that a button for any of them is enough. */
export type Choice = string[];

export interface Layout {
  /** Each is the keys for up, left, down and right, with a gap where the game has none. */
  pads: (string | undefined)[][];
  others: string[];
}

export const ARROWS = ["up", "left", "down", "right"];
const WASD = ["w", "a", "s", "d"];
/** More would hide the game. Those that it asked for first stay. */
const MOST_OTHERS = 10;

const NAMED_KEYS = [...ARROWS, "space", "enter", "escape", "shift", "control", "backspace", "tab"];
const QUOTED = /(["'`])(\w+)\1/g;

/** What a handler for every key may be waiting for, going by the keys that its code names. */
export function keysOfHandler(handler: (...args: never[]) => unknown): Choice[] {
  if (handler.length === 0) return [["space", ...NAMED_KEYS]];
  const quoted = Array.from(String(handler).matchAll(QUOTED), ([, , word = ""]) => word);
  const named = quoted.filter((word) => word.length === 1 || NAMED_KEYS.includes(word));
  return (named.length > 0 ? named : [...ARROWS, "space"]).map((key) => [key]);
}

/** `KeyA` is "a", and `ArrowLeft` is "left". */
export function keyOfCode(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)|(?:Left|Right)$/, "").toLowerCase();
}

function favourite(choice: Choice): string | undefined {
  const arrow = choice.find((key) => ARROWS.includes(key));
  return choice.includes("space") ? "space" : (arrow ?? choice[0]);
}

/** `covered` are keys that the game lets a finger do without. */
export function layOut(choices: Choice[], covered: string[]): Layout {
  const keys: string[] = [];
  // Keys that are asked for alone come first: they may serve a longer choice as well.
  for (const choice of [...choices].sort((a, b) => a.length - b.length)) {
    const served = choice.some((key) => keys.includes(key) || covered.includes(key));
    const key = served ? undefined : favourite(choice);
    if (key !== undefined) keys.push(key);
  }
  const has = (key: string): boolean => keys.includes(key);
  const steersByLetters = (has("a") && has("d")) || (has("w") && has("s"));
  const pads = [ARROWS, ...(steersByLetters ? [WASD] : [])]
    .filter((pad) => pad.some(has))
    .map((pad) => pad.map((key) => (has(key) ? key : undefined)));
  return { pads, others: keys.filter((key) => !pads.flat().includes(key)).slice(0, MOST_OTHERS) };
}
