// Finds a page's opening tags and where they are, also in workers, which have no DOM.

export interface Span {
  start: number;
  end: number;
}

/** From `<` to `>`, or to the end of the closing tag when it has `content`. */
export interface Tag extends Span {
  name: string;
  /** By name in lower case. Each spans its name and its value. */
  attributes: Partial<Record<string, Span & { value: string }>>;
  /** Of an element in which tags are only text, such as a script or a style. */
  content?: Span & { text: string };
}

const OPAQUE = ["script", "style", "title", "textarea", "noscript", "template"];
const ENTITIES: Record<string, string> = { amp: "&", quot: '"', apos: "'", lt: "<", gt: ">" };

function unescaped(value: string): string {
  return value.replace(/&(?:#(\d{1,4})|([a-z]+));/g, (whole, code?: string, name: string = "") => {
    if (code !== undefined) return String.fromCharCode(Number(code));
    return Object.hasOwn(ENTITIES, name) ? ENTITIES[name]! : whole;
  });
}

function readTag(html: string, start: number, name: string): Tag {
  const attribute = /[\s/]*(([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?)?/y;
  const attributes: Tag["attributes"] = Object.create(null);
  attribute.lastIndex = start + 1 + name.length;
  for (;;) {
    const [, whole, key, double, single, bare] = attribute.exec(html) ?? [];
    const end = attribute.lastIndex;
    if (whole === undefined || key === undefined) return { name, attributes, start, end: end + 1 };
    const value = unescaped(double ?? single ?? bare ?? "");
    attributes[key.toLowerCase()] ??= { value, start: end - whole.length, end };
  }
}

export function tagsIn(html: string): Tag[] {
  const tags: Tag[] = [];
  const opening = /<!--[^]*?(?:-->|$)|<([a-z][^\s/>]*)/gi;
  for (let match; (match = opening.exec(html));) {
    if (match[1] === undefined) continue;
    const tag = readTag(html, match.index, match[1].toLowerCase());
    if (OPAQUE.includes(tag.name)) {
      const closing = new RegExp(`</${tag.name}\\b[^>]*>?|$`, "gi");
      closing.lastIndex = tag.end;
      const end = closing.exec(html)?.index ?? html.length;
      tag.content = { start: tag.end, end, text: html.slice(tag.end, end) };
      tag.end = Math.max(tag.end, closing.lastIndex);
    }
    tags.push(tag);
    opening.lastIndex = tag.end;
  }
  return tags;
}
