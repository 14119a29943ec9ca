import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../paths.js";

const MONACO = join(ROOT, "node_modules/monaco-editor/esm/vs");
const CATALOGUE = join("base", "common", "codiconsLibrary.js");

/** The characters of the icons that any part of Monaco names. */
function usedCharacters(): Set<number> {
  const read = (file: string): string => readFileSync(join(MONACO, file), "utf8");
  const sources = readdirSync(MONACO, { recursive: true, encoding: "utf8" })
    .filter((file) => /^(base|editor|platform).*\.(js|css)$/.test(file) && file !== CATALOGUE)
    .map(read);
  const mention = /(?:Codicon\.|codicon-|\$\(|register\('[\w-]+', ')([\w-]+)/g;
  const named = new Set(sources.flatMap((text) => [...text.matchAll(mention)].map(([, n]) => n)));
  const icons = [...read(CATALOGUE).matchAll(/(\w+): register\('([\w-]+)', (0x\w+)\)/g)];
  if (icons.length === 0) throw new Error(`${CATALOGUE} has changed: see ${import.meta.url}`);
  const used = icons.filter(([, key, id]) => named.has(key) || named.has(id));
  return new Set(used.map(([, , , character]) => Number(character)));
}

/** Blanks the outlines of all other glyphs of a TrueType font, in place. Zeros compress away. */
function blankGlyphs(font: Buffer, characters: Set<number>): void {
  const table = (tag: string): number => font.readUInt32BE(font.indexOf(tag, 12) + 8);
  const short = (at: number): number => font.readUInt16BE(at);

  // The first character map is in format 4: four lists, with an entry for each run of characters.
  const map = table("cmap") + font.readUInt32BE(table("cmap") + 8);
  if (short(map) !== 4) throw new Error("Monaco's icon font has another kind of character map");
  const size = short(map + 6);
  const kept = new Set<number>();
  for (let end = map + 14; end < map + 14 + size; end += 2) {
    const [start, delta, range] = [end + size + 2, end + 2 * size + 2, end + 3 * size + 2];
    for (const character of characters) {
      if (character < short(start) || character > short(end)) continue;
      const listed = range + short(range) + 2 * (character - short(start));
      kept.add(((short(range) === 0 ? character : short(listed)) + short(delta)) & 0xffff);
    }
  }

  const longOffsets = short(table("head") + 50) === 1;
  const outline = (glyph: number): number =>
    table("glyf") +
    (longOffsets
      ? font.readUInt32BE(table("loca") + 4 * glyph)
      : 2 * short(table("loca") + 2 * glyph));
  for (let glyph = 1; glyph < short(table("maxp") + 4); glyph++) {
    if (!kept.has(glyph)) font.fill(0, outline(glyph), outline(glyph + 1));
  }
}

/** Monaco's icon font holds all of VS Code's icons, of which it uses about a fifth. */
export function usedIcons(): Plugin {
  return {
    name: "recreo:used-icons",
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !/codicon.*\.ttf$/.test(file.fileName)) continue;
        const font = Buffer.from(file.source);
        blankGlyphs(font, usedCharacters());
        file.source = font;
      }
    },
  };
}
