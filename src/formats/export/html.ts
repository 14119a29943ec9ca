import kaplayLicence from "../../../node_modules/kaplay/LICENSE.md?raw";
import type { Language } from "../../project/language.ts";
import type { Project } from "../../project/project.ts";
import engine from "../../runtime/engine.ts?script";
import runtime from "../../runtime/export/main.ts?script";
import { gamePage } from "./page.ts";

export interface HtmlExport {
  project: Project;
  title: string;
  /** The game as one ES module that uses a global `kaplay` function. */
  bundle: string;
  language: Language;
}

function toBase64(bytes: Uint8Array): string {
  // A multiple of three, so that the pieces join with no padding between them.
  const step = 3 * 4096;
  let base64 = "";
  for (let at = 0; at < bytes.length; at += step) {
    base64 += btoa(String.fromCharCode.apply(null, [...bytes.subarray(at, at + step)]));
  }
  return base64;
}

/** One page that plays from disk with no network. */
export function exportHtml({ project, title, bundle, language }: HtmlExport): string {
  const assets = Object.entries(project.assets).map(([path, bytes]) => [path, toBase64(bytes)]);
  // Code travels as JSON, where every `<` can be escaped without changing what the code means.
  const contents = JSON.stringify({ engine, bundle, assets }).replaceAll("<", "\\u003c");
  const body = [
    `<!--\nThis page includes KAPLAY (https://kaplayjs.com), under this licence:\n\n${kaplayLicence}-->`,
    `<script type="application/json" id="recreo-game">${contents}</script>`,
    `<script>${runtime}</script>`,
  ];
  return gamePage(title, language, body.join("\n    "));
}
