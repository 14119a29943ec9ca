import type { TextEdit } from "../../project/problem.ts";

/** A value that the code spells out, and the edits that make the code spell another. */
export interface Spelled<Value> {
  value: Value;
  written(value: Value): TextEdit[];
}
