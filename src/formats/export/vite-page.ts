// The Vite project's index.html: a page that is all game, or the game's own with its addresses mended.

import { tagsIn, type Span, type Tag } from "../../project/html.ts";
import type { Language } from "../../project/language.ts";
import { scriptsOf, styleSheetsOf, type Script } from "../../project/page.ts";
import { findAsset, mediaTypeOf } from "../../project/paths.ts";
import { applyEdits, type TextEdit } from "../../project/problem.ts";
import type { Project } from "../../project/project.ts";
import { ENGINE_COPY } from "./manifest.ts";
import { gamePage } from "./page.ts";
import type { Layout } from "./vite-layout.ts";

const QUOTE_FONT_ADDRESSES = `<script>
      // Kaplay writes a font's address without quotes, so a space or a bracket in it would fail.
      window.FontFace = new Proxy(FontFace, {
        construct(Native, [family, source, ...rest]) {
          const bare = typeof source === "string" && /^url\\(([^"'].*)\\)$/.exec(source);
          return new Native(family, bare ? "url(" + JSON.stringify(bare[1]) + ")" : source, ...rest);
        },
      });
    </script>`;

const addressOf = (place: string): string => encodeURI(`/${place.replace(/^public\//, "")}`);

function scriptTag(place: string, isModule: boolean, more = ""): string {
  // Vite takes a module's address as it is written, with no escapes.
  if (isModule) return `<script type="module" src="/${place.replaceAll('"', "%22")}"></script>`;
  return `<script src="${addressOf(place)}"${more}></script>`;
}

/** What has to run before the game. */
function setUp({ assets }: Project, { hasPlainScripts }: Layout): string[] {
  const hasOddFont = Object.keys(assets).some(
    (path) => mediaTypeOf(path)?.startsWith("font") && /[\s()']/.test(path),
  );
  const engine = hasPlainScripts
    ? scriptTag(ENGINE_COPY, false)
    : scriptTag("kaplay-global.ts", true);
  return hasOddFont ? [QUOTE_FONT_ADDRESSES, engine] : [engine];
}

const replacing = ({ start, end }: Span, text: string): TextEdit => ({ start, end, text });

function scriptText(script: Script, html: string, { sources }: Layout): string {
  const { attributes, start, end, content } = script.tag;
  if (script.from === "file") {
    const waits = !script.isModule && (attributes.defer ?? attributes.async);
    return scriptTag(sources.get(script.path) ?? "", script.isModule, waits ? " defer" : "");
  }
  if (script.from === "page" && script.isModule) {
    return `<script type="module">${content?.text ?? ""}</script>`;
  }
  // Vite stops at a file that is missing, where a browser goes on.
  const stays =
    script.from === "page" || (script.from === "nowhere" && script.address.includes("//"));
  return stays ? html.slice(start, end) : "";
}

function assetEdits({ attributes, name }: Tag, project: Project, layout: Layout): TextEdit[] {
  return ["src", "poster", "href"].flatMap((key) => {
    const attribute = name === "script" ? undefined : attributes[key];
    const asset = attribute && findAsset(project.assets, attribute.value);
    const place = asset && (layout.served.get(asset) ?? layout.imported.get(asset));
    return attribute && place ? [replacing(attribute, `${key}="${addressOf(place)}"`)] : [];
  });
}

function ownPage(page: string, project: Project, layout: Layout): string {
  const { files } = project;
  const html = files[page] ?? "";
  const scripts = scriptsOf(page, files).map((script, index) => {
    const texts = [
      ...(index === 0 ? setUp(project, layout) : []),
      scriptText(script, html, layout),
    ];
    return replacing(script.tag, texts.filter(Boolean).join("\n    "));
  });
  const sheets = styleSheetsOf(page, files).flatMap((sheet) => {
    const { href } = sheet.tag.attributes;
    if (sheet.from !== "file" || href === undefined) return [];
    return [replacing(href, `href="${addressOf(layout.sources.get(sheet.path) ?? "")}"`)];
  });
  const others = tagsIn(html).flatMap((tag) =>
    // Vite's configuration stands in for an import map.
    tag.attributes.type?.value === "importmap"
      ? [replacing(tag, "")]
      : assetEdits(tag, project, layout),
  );
  // The files are UTF-8 now, whatever the page says or leaves unsaid.
  const mark = /<meta charset=["']?utf-8|^\uFEFF/i.test(html) ? "" : "\uFEFF";
  // With no head to put them in, Vite puts its own tags first, where they would hide that mark.
  const head = mark && !/<(?:head|html|!doctype)\b/i.test(html) ? "<head></head>" : "";
  return mark + head + applyEdits(html, [...scripts, ...sheets, ...others]);
}

export function vitePage(
  project: Project,
  layout: Layout,
  { title, language }: { title: string; language: Language },
): string {
  if (layout.page !== undefined) return ownPage(layout.page, project, layout);
  const entry = scriptTag(layout.sources.get(project.entry) ?? "", true);
  return gamePage(title, language, [...setUp(project, layout), entry].join("\n    "));
}
