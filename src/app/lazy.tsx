import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import type { Localized } from "../project/language.ts";
import { reasonOf } from "../project/refusal.ts";
import { openDialog } from "../ui/open-dialog.ts";
import { Failure } from "../ui/Failure.tsx";
import { notifyFailure } from "./notices.ts";
import { reloadPage } from "./router.ts";

/** A component whose code is downloaded when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
): FunctionComponent<Props> {
  const state = signal<{ Loaded?: FunctionComponent<Props>; failure?: Localized }>({});
  let started = false;

  return function Lazy(props: Props): JSX.Element | null {
    if (!started) {
      started = true;
      load().then(
        (module) => (state.value = { Loaded: module.default }),
        (error) => (state.value = { failure: reasonOf(error) }),
      );
    }
    const { Loaded, failure } = state.value;
    // Browsers remember a module that failed to load, until the page is loaded again.
    if (failure !== undefined) return <Failure reason={failure} retry={reloadPage} />;
    return Loaded === undefined ? null : <Loaded {...props} />;
  };
}

/** Opens the default export of a module that is loaded on demand. */
export function showDialog(module: Promise<{ default: () => JSX.Element | null }>): void {
  module.then(({ default: Content }) => (openDialog.value = <Content />), notifyFailure);
}
