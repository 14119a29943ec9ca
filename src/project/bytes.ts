import CRC32 from "crc-32";
import { Inflate } from "fflate";

/** The CRC-32 of zip and PNG. `crypto.subtle` is missing on a plain `http://` classroom server. */
export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function concat(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Deflate expands about a thousandfold at most, so a step overshoots a limit by 4 MB at most. */
const STEP = 4096;
/** A stored block, the longest stretch that gives no output, is 64 KB. */
const LONGEST_SILENCE = 128 * 1024;

/** Unpacks raw deflate. Null as soon as it passes `limit` bytes; throws on broken data. */
export function inflateUpTo(
  packed: Uint8Array,
  limit: number,
  dictionary?: Uint8Array,
): Uint8Array | null {
  const parts: Uint8Array[] = [];
  let size = 0;
  let silence = 0;
  const stream = new Inflate({ dictionary }, (part) => {
    parts.push(part);
    size += part.length;
    silence = part.length > 0 ? 0 : silence + STEP;
  });
  for (let at = 0; at < packed.length; at += STEP) {
    stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    if (size > limit) return null;
    if (silence > LONGEST_SILENCE) throw new Error("Data after the end of the deflate stream");
  }
  return concat(parts);
}
