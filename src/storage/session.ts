// sessionStorage under Recreo's prefix: it lasts as long as the tab. A locked-down browser throws
// on merely naming it.

import { PREFIX } from "./local.ts";

export function readSession(key: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeSession(key: string, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, value);
  } catch {
    // Nothing kept here is the only copy.
  }
}
