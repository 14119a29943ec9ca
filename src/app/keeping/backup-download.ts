import { download } from "../download.ts";
import { notifyFailure, type NoticeAction } from "../notices.ts";
import { store } from "../store.ts";

export async function downloadBackup(): Promise<void> {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  download(`recreo-backup-${day}.json`, await store.backup(), "application/json");
}

export const downloadBackupAction: NoticeAction = {
  label: { es: "Descargar una copia de seguridad", en: "Download a backup" },
  run: () => void downloadBackup().catch(notifyFailure),
};
