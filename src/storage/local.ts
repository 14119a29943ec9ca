// localStorage under Recreo's prefix. A locked-down browser throws on merely naming it.

export const PREFIX = "recreo:";

let sealed = false;

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the key. Does nothing when the browser refuses, or once work is forgotten. */
export function writeLocal(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else if (!sealed) localStorage.setItem(PREFIX + key, value);
  } catch {
    // Nothing kept here is the only copy while the page lives.
  }
}

export function localKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Stops this page from writing for the rest of its life, and clears its own session. */
export function sealLocal(): void {
  sealed = true;
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
    }
  } catch {
    // What cannot be read holds nothing.
  }
}
