import { declaredLength, intactLink, MARK } from "./envelope.ts";

/** No link is shorter, and no word of prose or hashtag is as long. */
const SHORTEST_LINK = 32;
/** After a damaged link, a shorter word is taken for prose and not for its next line. */
const SHORTEST_LINE = 20;

const ENTITIES: Record<string, string> = { gt: ">", nbsp: " ", shy: "", num: "#", hellip: "…" };

function character(code: number): string {
  return code <= 0xffff ? String.fromCharCode(code) : "?";
}

/** Undoes what mail, HTML, JSON and redirects do to a link. Each break in it becomes one space. */
function unwrap(text: string): string {
  return (
    text
      .replace(/=[ \t]*(?:\r\n|\r|\n)/g, "")
      .replace(/(?:%(?:25){0,4}|=|\\u00)([0-9A-Fa-f]{2})/g, (_, hex: string) =>
        character(parseInt(hex, 16)),
      )
      .replace(/<\/?(?:wbr|br|span|div|p|u|font)\b[^<>]{0,300}>/gi, (tag) =>
        // A tag that holds a link of its own has to stay.
        tag.includes(MARK) ? tag : " ",
      )
      .replace(/&#(x[0-9a-f]{1,6}|\d{1,7});/gi, (_, code: string) => character(Number(`0${code}`)))
      .replace(/&(gt|nbsp|shy|num|hellip);/g, (_, name: string) => ENTITIES[name] ?? "")
      .replace(/\p{Cf}/gu, "")
      .replace(/\\[nrt]/g, " ")
      // In pieces: at one go, the millions of breaks in a long text take hundreds of megabytes.
      .replace(/[^]{1,65536}/g, (piece) => piece.split(/[\s>|│]+/).join(" "))
      .replace(/ {2,}/g, " ")
  );
}

/** The mark and a version; or, after `#`, the same with one character wrong or missing. */
function startPattern(): RegExp {
  const parts = [...MARK, "[1-9]"];
  const nearly = parts.map((_, wrong) =>
    parts.map((part, at) => (at === wrong ? "[^ #]?" : part)).join(" ?"),
  );
  const lowered = `${MARK.toLowerCase()}[1-9]|${MARK.toUpperCase()}[1-9]`;
  return new RegExp(
    `(${parts.join(" ?")})|(# ?)(?! |${parts.join(" ?")})(?:${nearly.join("|")}|${lowered})`,
    "g",
  );
}

/** What can be told of a damaged link: its first line, and the lines that look like more of it. */
function damagedLink(words: string[]): string {
  const length = declaredLength(words.join(""));
  let link = "";
  for (const word of words) {
    const belongs =
      link.length <= MARK.length ||
      word.length >= SHORTEST_LINE ||
      link.length + word.length === length;
    if (!belongs) break;
    link += word;
  }
  return link;
}

/**
 * The fragment of every Recreo link in any text, in order and once each.
 * A damaged link is returned too, for `decodeLink` to refuse.
 */
export function findLinks(text: string): string[] {
  const plain = unwrap(text);
  const starts = [...plain.matchAll(startPattern())];
  const found = starts.flatMap((start, index) => {
    // A link ends before the next one begins, whatever length it claims.
    const rest = plain.slice(start.index + (start[2]?.length ?? 0), starts[index + 1]?.index);
    const exact = start[1] !== undefined;
    const run = (exact ? /^[0-9A-Za-z ]*/ : /^.{0,16}[0-9A-Za-z ]*/).exec(rest)?.[0] ?? "";
    const words = run.split(" ");
    const intact = intactLink(words.join(""));
    if (intact !== null) return [{ link: intact, shortened: false }];
    const link = damagedLink(words);
    const afterHash = plain.slice(Math.max(0, start.index - 2), start.index).includes("#");
    if (link.length < SHORTEST_LINK && !(exact && afterHash)) return [];
    return [{ link, shortened: /^(…|\.\.\.)/.test(rest.slice(run.length)) }];
  });
  // Chats and spreadsheets show a link's beginning as the label of the whole link.
  const sorted = [...new Set(found.map(({ link }) => link))].sort();
  const beginnings = new Set(sorted.filter((link, at) => sorted[at + 1]?.startsWith(link)));
  const kept = found.filter(({ link, shortened }) => !(shortened && beginnings.has(link)));
  return [...new Set(kept.map(({ link }) => link))];
}
