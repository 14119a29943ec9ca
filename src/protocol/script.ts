/** The variable in which a `?script` bundle leaves its exports. */
export const SCRIPT_EXPORTS = "__exports";

/** Runs a `?script` bundle and gives its exports. Only for Recreo's own bundles. */
export function evaluateScript<Exports>(code: string): Exports {
  return new Function(`${code}\nreturn ${SCRIPT_EXPORTS};`)() as Exports;
}
