import { language, t } from "./language.ts";

const MINUTE_MS = 60_000;

export function dateAndTime(at: number, timeStyle: "short" | "medium" = "short"): string {
  return new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle });
}

/** "5 minutes ago" within the last day, and the date after that. */
export function sinceWhen(at: number): string {
  const minutes = Math.floor((Date.now() - at) / MINUTE_MS);
  if (minutes < 0 || minutes >= 24 * 60) return dateAndTime(at);
  if (minutes === 0) return t({ es: "hace un momento", en: "a moment ago" });
  const relative = new Intl.RelativeTimeFormat(language.value);
  return minutes < 60
    ? relative.format(-minutes, "minute")
    : relative.format(-Math.floor(minutes / 60), "hour");
}

export function fileSize(bytes: number): string {
  const [unit, size] =
    bytes < 1024 ? ["B", 1] : bytes < 1024 ** 2 ? ["KB", 1024] : ["MB", 1024 ** 2];
  return `${(bytes / size).toLocaleString(language.value, { maximumFractionDigits: 1 })} ${unit}`;
}
