// The outside of a link, the same in every version: mark, version, length, body, checksum.
// Letters and digits only: chat apps turn `_`, `*`, `~` and `--` into formatting, and leave a
// final `.`, `-` or `=` out of the link.

import { crc32, utf8 } from "../../project/bytes.ts";

export const MARK = "RecreoV";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LENGTH_DIGITS = 3;
const CHECKSUM_DIGITS = 6;
const HEAD_LENGTH = MARK.length + 1 + LENGTH_DIGITS;

/** 43 digits hold 32 bytes with almost nothing to spare. */
const BLOCK_BYTES = 32;
const BLOCK_DIGITS = 43;

function toDigits(value: bigint, count: number): string {
  let digits = "";
  for (let rest = value; digits.length < count; rest /= 62n) {
    digits = DIGITS[Number(rest % 62n)] + digits;
  }
  return digits;
}

function fromDigits(digits: string): bigint {
  return [...digits].reduce((value, digit) => value * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
}

function digitsFor(bytes: number): number {
  return Math.ceil((bytes * BLOCK_DIGITS) / BLOCK_BYTES);
}

function checksum(text: string): string {
  return toDigits(BigInt(crc32(utf8(text))), CHECKSUM_DIGITS);
}

export function sealedLength(bytes: number): number {
  return HEAD_LENGTH + digitsFor(bytes) + CHECKSUM_DIGITS;
}

export function seal(version: number, body: Uint8Array): string {
  let text = MARK + DIGITS[version] + toDigits(BigInt(sealedLength(body.length)), LENGTH_DIGITS);
  for (let at = 0; at < body.length; at += BLOCK_BYTES) {
    const block = body.subarray(at, at + BLOCK_BYTES);
    const value = block.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    text += toDigits(value, digitsFor(block.length));
  }
  return text + checksum(text);
}

/** How long the link at the start of `text` says that it is. */
export function declaredLength(text: string): number {
  return Number(fromDigits(text.slice(HEAD_LENGTH - LENGTH_DIGITS, HEAD_LENGTH)));
}

/** The link at the start of `text`, without what follows it. Null unless it is whole. */
export function intactLink(text: string): string | null {
  const length = declaredLength(text);
  const link = text.slice(0, length);
  const intact =
    link.length === length &&
    length >= sealedLength(0) &&
    link.startsWith(MARK) &&
    link.endsWith(checksum(link.slice(0, -CHECKSUM_DIGITS)));
  return intact ? link : null;
}

export function unseal(text: string): { version: number; body: Uint8Array } | null {
  const link = intactLink(text);
  if (link === null) return null;
  const digits = link.slice(HEAD_LENGTH, -CHECKSUM_DIGITS);
  const body = new Uint8Array(Math.floor((digits.length * BLOCK_BYTES) / BLOCK_DIGITS));
  for (let index = 0; index * BLOCK_BYTES < body.length; index++) {
    const block = body.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
    let value = fromDigits(digits.slice(index * BLOCK_DIGITS, (index + 1) * BLOCK_DIGITS));
    for (let at = block.length - 1; at >= 0; at--, value >>= 8n) block[at] = Number(value & 255n);
  }
  return { version: DIGITS.indexOf(link.charAt(MARK.length)), body };
}
