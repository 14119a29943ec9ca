import { notify } from "../../app/notices.ts";
import { store } from "../../app/store.ts";
import { startOffline, type Offline, type OfflineState } from "../../storage/offline.ts";

let installed: Offline | undefined;

function offerUpdate(): void {
  notify({
    id: "update",
    tone: "info",
    text: { es: "Hay una versión nueva de Recreo.", en: "There is a new release of Recreo." },
    actions: [
      {
        label: { es: "Actualizar ahora", en: "Update now" },
        run: () => void store.flush().then(() => installed?.applyUpdate()),
      },
    ],
  });
}

/** Only the first call does anything. */
export function install(report: (state: OfflineState) => void): void {
  installed ??= startOffline((state) => {
    report(state);
    if (state === "update-waiting") offerUpdate();
  });
}
