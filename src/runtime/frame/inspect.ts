import { MAX_LOG_LENGTH } from "../../protocol/game-limits.ts";

const MAX_DEPTH = 2;
const MAX_ITEMS = 20;
/** What a student wants to know about a game object, among its hundred members. */
const GAME_OBJECT_NOISE = new Set([
  "parent",
  "children",
  "transform",
  "_parent",
  "id",
  "tags",
  "renderedText",
]);

function list(open: string, parts: string[], total: number, close: string): string {
  const more = total > parts.length ? [`… ${total - parts.length}+`] : [];
  return `${open}${[...parts, ...more].join(", ")}${close}`;
}

export function propertiesOf(object: Record<string, unknown>): string[] {
  return Object.keys(object).filter(
    (key) => !GAME_OBJECT_NOISE.has(key) && typeof object[key] !== "function",
  );
}

function inspectObject(value: object, parents: object[]): string {
  if (parents.includes(value)) return "[circular]";
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  const inner = (item: unknown): string => inspect(item, [...parents, value]);
  const tooDeep = parents.length > MAX_DEPTH;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    const items: unknown[] = Array.isArray(value) ? value : [...value];
    return list("[", tooDeep ? [] : items.slice(0, MAX_ITEMS).map(inner), items.length, "]");
  }
  const record = value as Record<string, unknown>;
  // Vec2, Color, Date and the like describe themselves best.
  if (typeof record.toString === "function" && record.toString !== Object.prototype.toString) {
    return String(value);
  }
  const isGameObject = typeof record.use === "function" && Array.isArray(record.tags);
  if (typeof record.getTreeRoot === "function") return "KAPLAY {…}";
  const name = isGameObject ? `GameObj ${inner(record.tags)} ` : "";
  if (tooDeep || (isGameObject && parents.length > 0)) return `${name}{…}`;
  const keys = isGameObject ? propertiesOf(record) : Object.keys(record);
  const parts = keys.slice(0, MAX_ITEMS).map((key) => `${key}: ${inner(record[key])}`);
  return list(`${name}{ `, parts, keys.length, " }");
}

function inspect(value: unknown, parents: object[]): string {
  if (typeof value === "string") {
    const start = value.slice(0, MAX_LOG_LENGTH + 1);
    return parents.length === 0 ? start : JSON.stringify(start);
  }
  if (typeof value === "function") return `ƒ ${value.name}()`;
  if (typeof value !== "object" || value === null) return String(value);
  try {
    return inspectObject(value, parents);
  } catch {
    return "{…}"; // A getter threw.
  }
}

/** One line for the console, at a cost that does not grow with the values. */
export function describeValues(values: unknown[]): string {
  const text = values.map((value) => inspect(value, [])).join(" ");
  return text.length > MAX_LOG_LENGTH ? `${text.slice(0, MAX_LOG_LENGTH - 1)}…` : text;
}

/** One line for the inspector. A number keeps the digits that a student can read as it changes. */
export function describeValue(read: () => unknown): string {
  try {
    const value = read();
    if (typeof value === "number") return String(Number(value.toFixed(3)));
    return describeValues([
      typeof value === "string" ? JSON.stringify(value.slice(0, MAX_LOG_LENGTH)) : value,
    ]);
  } catch {
    return "…";
  }
}
