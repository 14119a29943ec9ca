import { useEffect, useState } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { reasonOf } from "../project/refusal.ts";

export interface LoadState<Value> {
  value?: Value;
  failure?: Localized;
}

/** The result of `load`, which runs again when `inputs` change. Late results are dropped. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): LoadState<Value> {
  const [state, setState] = useState<LoadState<Value>>({});
  useEffect(() => {
    const wanted = new AbortController();
    load(wanted.signal).then(
      (value) => wanted.signal.aborted || setState({ value }),
      (error) => wanted.signal.aborted || setState({ failure: reasonOf(error) }),
    );
    return () => wanted.abort();
  }, inputs);
  return state;
}
