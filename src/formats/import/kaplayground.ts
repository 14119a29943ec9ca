import { base64nopad } from "@scure/base";
import { inflateUpTo } from "../../project/bytes.ts";
import { checkSourceSize, MAX_SOURCE_BYTES } from "../../project/limits.ts";
import { BLANK_TEMPLATE } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { decodeText } from "../text.ts";
import { otherEngine, type Opened } from "./folder.ts";

const ENTRY = "main.js";
const HOST = /(^|\.)(kaplayjs|kaboomjs)\.com$|kaplayground/;

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

/** Null when it is damaged. Zlib is two bytes, raw deflate and a checksum. */
function unpack(digits: string): Uint8Array | null {
  let code: Uint8Array | null;
  let packed: Uint8Array;
  try {
    packed = base64nopad.decode(digits.replace(/={1,2}$/, ""));
    if (packed.length < 8) return null;
    code = inflateUpTo(packed.subarray(2, -4), MAX_SOURCE_BYTES);
  } catch {
    return null;
  }
  checkSourceSize(ENTRY, code?.length ?? Infinity);
  const checksum = new DataView(packed.buffer).getUint32(packed.length - 4);
  return code !== null && adler32(code) === checksum ? code : null;
}

function parse(text: string): URL | null {
  const address = text
    .trim()
    .replace(/^<|[>).,]{1,3}$/g, "")
    .replace(/[\r\n][\s>|]*/g, "");
  try {
    const url = new URL(/^https?:/i.test(address) ? address : `https://${address}`);
    // A text that merely starts with a word is no address.
    return url.hostname.includes(".") || /^https?:/i.test(address) ? url : null;
  } catch {
    return null;
  }
}

/** Opens the game in a KAPLAYGROUND link, with no request. Null when it is no such link. */
export function importKaplayground(link: string): Opened | null {
  const url = parse(link);
  if (url === null) return null;
  // A query turns each `+` of base64 into a space.
  const base64 = url.searchParams.get("code")?.replaceAll(" ", "+");
  // A copy on another host is known by zlib's first bytes.
  if (!HOST.test(url.hostname) && !/^e[JN]/.test(base64 ?? "")) return null;
  if (base64 === undefined) {
    if (!url.searchParams.has("example")) return null;
    throw new Refusal({
      es: "Este enlace de KAPLAYGROUND solo nombra un ejemplo y no lleva su código. Copia el código y pégalo en un juego en blanco.",
      en: "This KAPLAYGROUND link only names an example, and carries no code. Copy the code and paste it into a blank game.",
    });
  }
  const bytes = unpack(base64);
  if (bytes === null) {
    throw new Refusal({
      es: "Este enlace de KAPLAYGROUND está dañado o incompleto. Cópialo otra vez, entero.",
      en: "This KAPLAYGROUND link is damaged or cut short. Copy it again, whole.",
    });
  }

  const source = decodeText(bytes);
  const version = url.searchParams.get("version") ?? "";
  const notes = version === "" || /^v?3001\b/.test(version) ? [] : [otherEngine(version)];
  if (
    /\bload(Sprite|Sound|Music|Font|BitmapFont|Aseprite)\w*\([^()]{0,200}\.\w{3,5}["']/.test(source)
  ) {
    notes.push({
      es: "Las imágenes y los sonidos de KAPLAYGROUND no viajan en el enlace. Añádelos al proyecto con el mismo nombre.",
      en: "KAPLAYGROUND's pictures and sounds do not travel in the link. Add them to the project under the same names.",
    });
  }
  const files = { [ENTRY]: source };
  const project = {
    name: "KAPLAYGROUND",
    template: BLANK_TEMPLATE,
    entry: ENTRY,
    files,
    assets: {},
  };
  return { project, notes };
}
