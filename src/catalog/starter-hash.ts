import { crc32, utf8 } from "../project/bytes.ts";

/** Names a starter's exact text in links and in `templates/released/`. */
export function starterHash(source: string): string {
  return crc32(utf8(source)).toString(16).padStart(8, "0");
}
