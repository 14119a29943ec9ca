import { base64 } from "@scure/base";
import kaplayLicence from "../../../node_modules/kaplay/LICENSE.md?raw";
import { coveredKeys, needsTouchKeys } from "../../catalog/touch-keys.ts";
import type { Language } from "../../project/language.ts";
import type { Project } from "../../project/project.ts";
import engine from "../../runtime/engine.ts?script";
import runtime from "../../runtime/export/main.ts?script";
import touchScript from "../../runtime/touch-keys/main.ts?script";
import { gamePage } from "./page.ts";

export interface HtmlExport {
  project: Project;
  title: string;
  /** The game as one ES module that uses a global `kaplay` function. */
  bundle: string;
  language: Language;
}

/** One page that plays from disk with no network. */
export function exportHtml({ project, title, bundle, language }: HtmlExport): string {
  const assets = Object.entries(project.assets).map(([path, bytes]) => [
    path,
    base64.encode(bytes),
  ]);
  const touchKeys = needsTouchKeys(project.files)
    ? { script: touchScript, covered: coveredKeys(project.template) }
    : undefined;
  // Code travels as JSON, where every `<` can be escaped without changing what the code means.
  const contents = JSON.stringify({ engine, bundle, assets, touchKeys }).replaceAll("<", "\\u003c");
  const body = [
    `<!--\nThis page includes KAPLAY (https://kaplayjs.com), under this licence:\n\n${kaplayLicence}-->`,
    `<script type="application/json" id="recreo-game">${contents}</script>`,
    `<script>${runtime}</script>`,
  ];
  return gamePage(title, language, body.join("\n    "));
}
