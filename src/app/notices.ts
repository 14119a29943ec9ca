import { signal } from "@preact/signals";
import type { Localized } from "../project/language.ts";
import { reasonOf } from "../project/refusal.ts";

export interface NoticeAction {
  label: Localized;
  run(): void;
}

export interface Notice {
  /** A notice replaces an earlier one with the same id. */
  id: string;
  text: Localized;
  /** `info` with no action goes by itself; the rest stay until they are closed. */
  tone: "info" | "warning";
  actions?: NoticeAction[];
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

export function notifyFailure(error: unknown): void {
  notify({ id: "failure", tone: "warning", text: reasonOf(error) });
}
