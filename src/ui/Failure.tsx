import type { JSX } from "preact";
import type { Localized } from "../project/language.ts";
import { Button } from "./Button.tsx";
import { t } from "./language.ts";

export const TRY_AGAIN = { es: "Reintentar", en: "Try again" };

export function Failure({ reason, retry }: { reason: Localized; retry(): void }): JSX.Element {
  return (
    <div class="failure" role="alert">
      <p>{t(reason)}</p>
      <Button label={TRY_AGAIN} icon="reset" onClick={retry} />
    </div>
  );
}
