// Reads a zip one entry at a time. fflate's own reader believes the sizes that a zip declares,
// checks no checksum, and takes an encrypted entry for a plain one.

import { crc32, inflateUpTo } from "../../project/bytes.ts";
import { shortName } from "../../project/limits.ts";
import { Refusal } from "../../project/refusal.ts";
import { exactUtf8, windows1252 } from "../text.ts";

export interface Entry {
  /** As it was written: not yet checked. */
  name: string;
  /** Unpacked. `read` gives exactly this many bytes or refuses, so limits can be checked first. */
  size: number;
  read(): Uint8Array;
}

const LOCAL_HEADER = 0x04034b50;
const CENTRAL_HEADER = 0x02014b50;
const END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_FIELD = 0x0001;
const UNICODE_NAME_FIELD = 0x7075;
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;

/** The upper half of code page 850, in which Western Windows writes the names in a zip. */
const CP850 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";

function damaged(): Refusal {
  return new Refusal({
    es: "El archivo está dañado o incompleto. Descárgalo o cópialo otra vez.",
    en: "The file is damaged or incomplete. Download or copy it again.",
  });
}

function encrypted(): Refusal {
  return new Refusal({
    es: "El zip tiene contraseña. Descomprímelo y abre sus archivos, o comprímelo sin contraseña.",
    en: "The zip has a password. Unzip it and open its files, or zip it without a password.",
  });
}

function unknownMethod(name: string): Refusal {
  return new Refusal({
    es: `«${shortName(name)}» usa una compresión que Recreo no lee. Descomprime el zip y abre sus archivos.`,
    en: `“${shortName(name)}” is compressed in a way that Recreo cannot read. Unzip it and open its files.`,
  });
}

/** An offset that points outside the file throws a `RangeError`: that is damage too. */
function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

function decodeName(bytes: Uint8Array): string {
  const unicode = exactUtf8(bytes);
  if (unicode !== null) return unicode;
  const dos = Array.from(bytes, (byte) => CP850[byte - 128] ?? String.fromCharCode(byte)).join("");
  const windows = windows1252(bytes);
  const letters = (name: string): number => name.match(/[áéíóúüñçèÁÉÍÓÑ]/g)?.length ?? 0;
  return letters(windows) > letters(dos) ? windows : dos;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && [3, 5, 7].includes(bytes[2] ?? 0);
}

/** The files of a zip, without folders or symbolic links. Nothing is unpacked until it is read. */
export function listZip(bytes: Uint8Array): Entry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  function findDirectory(): { start: number; count: number } {
    let end = bytes.length - 22;
    // A comment of up to 64 KB may follow.
    while (u32(end) !== END) if (bytes.length - --end > 22 + 0xffff) throw damaged();
    if (end < 20 || u32(end - 20) !== ZIP64_LOCATOR) {
      return { start: u32(end + 16), count: u16(end + 10) };
    }
    const end64 = u64(end - 12);
    return { start: u64(end64 + 48), count: u64(end64 + 32) };
  }

  function entryAt(header: number): Entry {
    const extras = header + 46 + u16(header + 28);
    let name = decodeName(bytes.subarray(header + 46, extras));
    let numbers = [u32(header + 24), u32(header + 20), u32(header + 42)];
    for (let at = extras; at + 4 <= extras + u16(header + 30); at += 4 + u16(at + 2)) {
      if (u16(at) === UNICODE_NAME_FIELD) {
        name = exactUtf8(bytes.subarray(at + 9, at + 4 + u16(at + 2))) || name;
      } else if (u16(at) === ZIP64_FIELD) {
        let taken = 0;
        numbers = numbers.map((value) => (value === SEE_ZIP64 ? u64(at + 4 + 8 * taken++) : value));
      }
    }
    const [size = 0, packedSize = 0, local = 0] = numbers;

    function read(): Uint8Array {
      if (u16(header + 8) & 1) throw encrypted();
      const method = u16(header + 10);
      if (method !== STORED && method !== DEFLATED) throw unknownMethod(name);
      // No packer doubles a file. Holding to that keeps the work in step with the checked size.
      if (u32(local) !== LOCAL_HEADER || packedSize > 2 * size + 1024) throw damaged();
      const start = local + 30 + u16(local + 26) + u16(local + 28);
      const packed = bytes.subarray(start, start + packedSize);
      const data = method === STORED ? new Uint8Array(packed) : inflateUpTo(packed, size);
      if (data?.length !== size || crc32(data) !== u32(header + 16)) throw damaged();
      return data;
    }

    return { name: name.replaceAll("\\", "/"), size, read: () => orDamaged(read) };
  }

  return orDamaged(() => {
    const { start, count } = findDirectory();
    const entries: Entry[] = [];
    // macOS lets the count wrap round at 65,536, so the headers themselves say where they end.
    let seen = 0;
    for (let at = start; u32(at) === CENTRAL_HEADER; seen++) {
      const entry = entryAt(at);
      const isSymbolicLink = u32(at + 38) >>> 28 === 0xa;
      if (!entry.name.endsWith("/") && !isSymbolicLink) entries.push(entry);
      at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32);
    }
    if (seen < count) throw damaged();
    return entries;
  });
}
