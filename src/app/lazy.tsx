import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import type { Localized } from "../project/language.ts";
import { Button } from "../ui/Button.tsx";
import { reasonOf } from "./notices.ts";
import { reloadPage } from "./router.ts";
import { t } from "./settings.ts";

export const TRY_AGAIN = { es: "Reintentar", en: "Try again" };

export function Failure({ reason, retry }: { reason: Localized; retry(): void }): JSX.Element {
  return (
    <div class="failure" role="alert">
      <p>{t(reason)}</p>
      <Button label={TRY_AGAIN} icon="reset" onClick={retry} />
    </div>
  );
}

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
