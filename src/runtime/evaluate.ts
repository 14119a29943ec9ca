// Ways to evaluate a build's code. `eval` would do, but Safari's stack traces give no positions in
// it, so in a browser the code runs as a script of its own.

import { PROGRAM_URL } from "../protocol/compiled.ts";

/** Gives the value of an expression that sees the globals only. */
export type Evaluate = (expression: string) => unknown;

const RESULT = "__recreoProgram";

/** Safari ignores `sourceURL`, and names the script by this. */
let scriptAddress: string | undefined;

const named = (code: string): string => `${code}\n//# sourceURL=${PROGRAM_URL}`;

/** A script has no value, so it leaves one in a global for a moment. Lines keep their numbers. */
function resultOf(expression: string, run: (script: string) => void): unknown {
  run(named(`globalThis.${RESULT} = ${expression}`));
  const result: unknown = Reflect.get(globalThis, RESULT);
  Reflect.deleteProperty(globalThis, RESULT);
  return result;
}

export const evaluateInPlace: Evaluate = (expression) => (0, eval)(named(expression));

export const evaluateInPage: Evaluate = (expression) =>
  resultOf(expression, (text) => {
    scriptAddress = document.URL;
    // A script that the browser cannot parse is reported to the window, and not thrown.
    let failure: ErrorEvent | undefined;
    const onError = (event: ErrorEvent): void => {
      failure = event;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("error", onError, true);
    document.head.appendChild(Object.assign(document.createElement("script"), { text })).remove();
    removeEventListener("error", onError, true);
    if (failure) throw failure.error;
  });

/** A worker plays one program many times, so it is loaded once. */
export function workerEvaluator(importScript: (address: string) => void): Evaluate {
  let last: { expression: string; result: unknown } | undefined;
  function load(script: string): void {
    scriptAddress = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    try {
      importScript(scriptAddress);
    } finally {
      URL.revokeObjectURL(scriptAddress);
    }
  }
  return (expression) => {
    if (last?.expression !== expression) last = { expression, result: resultOf(expression, load) };
    return last.result;
  };
}

/** The stack with the program's frames under `PROGRAM_URL`, in every browser. */
export function withProgramUrl(stack: string): string {
  return scriptAddress ? stack.replaceAll(`@${scriptAddress}:`, `@${PROGRAM_URL}:`) : stack;
}
