// Text as people's editors save it.

import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/**
 * Reads UTF-8, or what a byte-order mark names. Lines end in `\n`, and no mark is left.
 * Each letter of an older encoding becomes U+FFFD.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  let end = text.length;
  // DOS tools end a file with Ctrl+Z, and some transfers pad it with zeros.
  while (end > 0 && "\x1a\0".includes(text.charAt(end - 1))) end--;
  return text
    .slice(0, end)
    .replace(/^\uFEFF+/, "")
    .replace(/\r\r\n|\r\n?/g, "\n");
}

export function hasUtf16Mark(bytes: Uint8Array): boolean {
  return getBOMEncoding(bytes)?.startsWith("utf-16") ?? false;
}

/** Whether decoded text was really something else, such as a video named `.ts`. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  return (sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(2, sample.length / 50);
}
