import type { JSX } from "preact";
import type { Localized } from "../../project/language.ts";
import type { OfflineState } from "../../storage/offline.ts";
import { t } from "../../ui/language.ts";

const TEXTS: Record<OfflineState, Localized> = {
  preparing: { es: "Preparando el uso sin conexión…", en: "Getting ready to work offline…" },
  ready: { es: "Listo para usar sin conexión", en: "Ready to work offline" },
  "update-waiting": {
    es: "Hay una versión nueva de Recreo",
    en: "A new release of Recreo is waiting",
  },
  unsupported: {
    es: "En esta dirección o navegador, Recreo necesita conexión",
    en: "At this address or in this browser, Recreo needs a connection",
  },
  failed: {
    es: "No se pudo preparar el uso sin conexión",
    en: "Recreo could not get ready to work offline",
  },
};

export default function StatusText({ state }: { state: OfflineState }): JSX.Element {
  return (
    <p class="muted offline-status" role="status" data-offline={state}>
      {t(TEXTS[state])}
    </p>
  );
}
