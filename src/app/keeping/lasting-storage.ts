// Some browsers drop a site's storage of their own accord. This asks them not to, and says so
// where they still may.

import type { Localized } from "../../project/language.ts";
import { readLocal, writeLocal } from "../../storage/local.ts";
import { downloadBackupAction } from "./backup-download.ts";
import { notify } from "../notices.ts";

const TOLD = "told-storage-risk";

const FRAMED: Localized = {
  es: "Recreo está abierto dentro de otra página. Lo que guardes aquí no aparecerá si lo abres por separado, y el navegador puede borrarlo. Descarga una copia de seguridad al terminar.",
  en: "Recreo is open inside another site. What you save here will not be there if you open it on its own, and the browser may erase it. Download a backup when you finish.",
};

const SAFARI: Localized = {
  es: "Este navegador puede borrar tu trabajo si pasas 7 días sin abrir Recreo. Descarga una copia de seguridad al terminar.",
  en: "This browser may erase your work if you go 7 days without opening Recreo. Download a backup when you finish.",
};

function isInAnotherSite(): boolean {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** Why work that is saved here may not last, if there is a reason. */
export async function storageRisk(): Promise<Localized | undefined> {
  if (isInAnotherSite()) return FRAMED;
  // Every browser on an iPad or an iPhone is Safari inside, and names Apple as its vendor.
  const onHomeScreen = "standalone" in navigator && navigator.standalone === true;
  if (!navigator.vendor.startsWith("Apple") || onHomeScreen) return undefined;
  return (await navigator.storage?.persisted?.().catch(() => false)) ? undefined : SAFARI;
}

/** For when there is work to lose. The notice shows once in a browser. */
export async function protectStorage(): Promise<void> {
  // Chrome, Edge and Safari decide in silence. Firefox, which names no vendor, would prompt.
  if (navigator.vendor) await navigator.storage?.persist?.().catch(() => false);
  const text = await storageRisk();
  if (text === undefined || readLocal(TOLD) !== null) return;
  writeLocal(TOLD, "true");
  notify({ id: "storage-risk", tone: "info", text, actions: [downloadBackupAction] });
}
