import { signal } from "@preact/signals";
import type { Localized } from "../project/language.ts";
import { Refusal } from "../project/refusal.ts";

export interface Notice {
  /** A notice replaces an earlier one with the same id. */
  id: string;
  text: Localized;
  /** `info` with no action goes by itself; the rest stay until they are closed. */
  tone: "info" | "warning";
  actions?: { label: Localized; run(): void }[];
  /** It is about the open project, and goes when that is closed. */
  aboutProject?: boolean;
}

const INFO_MS = 6000;

export const notices = signal<Notice[]>([]);

function keep(wanted: (notice: Notice) => boolean): void {
  if (!notices.peek().every(wanted)) notices.value = notices.peek().filter(wanted);
}

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter((other) => other.id !== notice.id), notice];
  if (notice.tone === "info" && notice.actions === undefined) {
    setTimeout(() => keep((other) => other !== notice), INFO_MS);
  }
}

export function dismiss(id: string): void {
  keep((notice) => notice.id !== id);
}

export function dismissProjectNotices(): void {
  keep((notice) => !notice.aboutProject);
}

/** The user's words for any failure: a refusal's own, or the cause as the browser gave it. */
export function reasonOf(error: unknown): Localized {
  if (error instanceof Refusal) return error.text;
  const cause = error instanceof Error ? error.message : String(error);
  if (/dynamically imported module|module script|preload|failed to fetch/i.test(cause)) {
    return {
      es: "No se pudo descargar una parte de Recreo. Revisa tu conexión e inténtalo de nuevo.",
      en: "A part of Recreo could not be downloaded. Check your connection and try again.",
    };
  }
  return { es: `Algo salió mal: ${cause}`, en: `Something went wrong: ${cause}` };
}

export function notifyFailure(error: unknown): void {
  notify({ id: "failure", tone: "warning", text: reasonOf(error) });
}
