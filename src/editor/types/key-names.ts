// Kaplay knows a key by the browser's `event.key` in lower case, but for the arrows and the space.

const ARROWS = ["up", "down", "left", "right"];
/** Long enough for a slip of one letter to be nothing else. */
const COMMON = [
  "down",
  "left",
  "right",
  "space",
  "enter",
  "shift",
  "escape",
  "control",
  "backspace",
];

const OTHER_NAMES = new Map(
  Object.entries({
    space: "spacebar espacio barraespaciadora espaciadora barra barradeespacio",
    escape: "esc",
    enter: "return intro entrar numpadenter",
    control: "ctrl controlleft controlright",
    shift: "shiftleft shiftright lshift rshift mayus mayusculas",
    alt: "option altleft altright",
    meta: "cmd command win metaleft metaright",
    delete: "del supr suprimir",
    backspace: "retroceso",
    tab: "tabulador",
    up: "arriba",
    down: "abajo",
    left: "izquierda izq",
    right: "derecha der",
    ",": "comma",
    ".": "period",
    "-": "minus",
    "+": "plus",
    "=": "equal",
    "/": "slash",
  }).flatMap(([key, names]) => names.split(" ").map((name) => [name, key] as const)),
);

/** One letter more, less, wrong or out of its place. */
export function isSlipFor(written: string, key: string): boolean {
  const shortened = (word: string): string[] =>
    [...word].map((_, at) => word.slice(0, at) + word.slice(at + 1));
  if (written.length > key.length + 1) return false;
  return [written, ...shortened(written)].some((it) => it === key || shortened(key).includes(it));
}

/** The name to use in place of one that never fires. Undefined when `written` may be right. */
export function keyMeant(written: string): string | undefined {
  const lower = written.toLowerCase();
  const word = lower.length > 1 ? lower.normalize("NFD").replace(/[\s_\p{M}-]/gu, "") : lower;
  const arrow = word.replace(/arrow|flecha(?:hacia|ala)?|tecla|key/g, "");
  const meant =
    (written === " " ? "space" : undefined) ??
    OTHER_NAMES.get(word) ??
    ARROWS.find((key) => key === (OTHER_NAMES.get(arrow) ?? arrow)) ??
    /^(?:key|tecla|digit|numpad)(\w)$/.exec(word)?.[1] ??
    COMMON.find((key) => isSlipFor(word, key)) ??
    lower;
  return meant === written ? undefined : meant;
}

/** The same for a button's `keyboardCode`, which is the browser's `event.code`. */
export function codeMeant(written: string): string | undefined {
  // Codes tell left from right, which key names do not.
  if (/^(?:Shift|Control|Alt|Meta|Numpad)\w/.test(written)) return undefined;
  const key = keyMeant(written) ?? written;
  const capital = key.charAt(0).toUpperCase() + key.slice(1);
  const forms: [RegExp, string][] = [
    [/^[a-z]$/, `Key${capital}`],
    [/^\d$/, `Digit${key}`],
    [/^(?:up|down|left|right)$/, `Arrow${capital}`],
    [/^(?:shift|control|alt|meta)$/, `${capital}Left`],
    [/^(?:space|enter|escape|tab|backspace|f\d+)$/, capital],
  ];
  const meant = forms.find(([pattern]) => pattern.test(key))?.[1];
  return meant === written ? undefined : meant;
}
