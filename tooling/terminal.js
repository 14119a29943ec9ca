/** @typedef {import("../src/project/language.ts").Localized} Localized */

/** @param {Localized} text */
export function bilingual({ es, en }) {
  return `${es}\n${en}`;
}

/**
 * Progress goes to stderr, because scripts read what `npm pack` writes to stdout.
 * @param {Localized} text
 */
export function say(text) {
  console.error(bilingual(text));
}

/**
 * @param {Localized} text
 * @returns {never}
 */
export function fail(text, status = 1) {
  say(text);
  process.exit(status);
}
