// Text as people's editors save it.

const STRICT_UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Null when the bytes are not UTF-8. A byte-order mark is kept. */
export function exactUtf8(bytes: Uint8Array): string | null {
  try {
    return STRICT_UTF8.decode(bytes);
  } catch {
    return null;
  }
}

export function windows1252(bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads this as Latin-1 and loses the euro and the curly quotes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

/** With no byte-order mark, UTF-16 shows in the zero half of each ASCII character. */
function wideEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 4096);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const lead = zeros(1) - zeros(0);
  if (Math.abs(lead) <= sample.length / 8) return null;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

/** A file that went through two editors can hold both encodings, so each line decides. */
function mixedLines(bytes: Uint8Array): string {
  const lenient = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).split("\n");
  const legacy = windows1252(bytes).replace(/^ï»¿/, "").split("\n");
  return lenient.map((line, at) => (line.includes("\uFFFD") ? legacy[at] : line)).join("\n");
}

/** Reads UTF-8, UTF-16 or Windows-1252. Lines end in `\n`, and no byte-order mark is left. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : (exactUtf8(bytes) ?? mixedLines(bytes));
  let end = text.length;
  // DOS tools end a file with Ctrl+Z, and some transfers pad it with zeros.
  while (end > 0 && "\x1a\0".includes(text.charAt(end - 1))) end--;
  return text
    .slice(0, end)
    .replace(/^\uFEFF+/, "")
    .replace(/\r\r\n|\r\n?/g, "\n");
}

/** Whether decoded text was really something else, such as a video named `.ts`. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  return (sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(2, sample.length / 50);
}
