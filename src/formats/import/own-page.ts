// Finds the page from which a game ran, and keeps it if the game needs it.

import { tagsIn } from "../../project/html.ts";
import { MEGABYTE } from "../../project/limits.ts";
import { addressFrom, scriptsOf, styleSheetsOf, type Script } from "../../project/page.ts";
import { folderOf, isPagePath, isSourcePath } from "../../project/paths.ts";
import { applyEdits, type TextEdit } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { startsEngine } from "../../project/source-scan.ts";
import type { Entry } from "../entry.ts";
import { decodeText } from "../text.ts";
import { depthOf, engineFinder } from "./entry.ts";
import { isAllowed, isForeign } from "./own-files.ts";

const MOST_PAGES_READ = 20;
/** A shorter script stays in the page, unless it starts the engine. */
const WORTH_A_FILE = 300;
const UNSEEN = ["html", "head", "meta", "title", "link", "base", "script", "noscript", "body"];

export interface Page {
  path: string;
  html: string;
}

/** The outermost `index.html`, unless it is another page that leads to the engine. */
export async function findPage(entries: Entry[], files: Files): Promise<Page | undefined> {
  const rank = ({ name }: Entry): number =>
    depthOf(name) + (/(^|\/)index\.html?$/i.test(name) ? 0 : 1000);
  const candidates = entries
    .filter(({ name, size }) => isPagePath(name) && !isForeign(name) && size <= MEGABYTE)
    .filter(({ name }) => isAllowed(name))
    .sort((a, b) => rank(a) - rank(b));
  const leadsToEngine = engineFinder(files);
  const isGame = (script: Script): boolean =>
    script.from === "file"
      ? leadsToEngine(script.path)
      : script.from === "page" && startsEngine(script.text);
  let first: Page | undefined;
  for (const candidate of candidates.slice(0, MOST_PAGES_READ)) {
    const page = { path: candidate.name, html: decodeText(await candidate.read()) };
    if (scriptsOf(page.path, { ...files, [page.path]: page.html }).some(isGame)) return page;
    first ??= page;
  }
  return first;
}

function loading({ tag }: Script, address: string, isModule: boolean): TextEdit {
  const text = `<script${isModule ? ' type="module"' : ""} src="${encodeURI(address)}"></script>`;
  return { start: tag.start, end: tag.end, text };
}

/** Code that is written in the page becomes a file beside it, where the editor can help with it. */
export function moveScriptsToFiles(page: string, files: Files): void {
  const scripts = scriptsOf(page, files).filter((script) => script.from === "page");
  const isGame = ({ text }: { text: string }): boolean =>
    startsEngine(text) || /^\s*import\b/.test(text);
  if (!Object.keys(files).some(isSourcePath) && !scripts.some(isGame)) return;
  const long = scripts.filter((script) => !isGame(script) && script.text.length > WORTH_A_FILE);
  const edits = [...scripts.filter(isGame), ...long].map((script) => {
    let name = "main.js";
    for (let n = 2; Object.hasOwn(files, folderOf(page) + name); n++) name = `main-${n}.js`;
    files[folderOf(page) + name] = `${script.text.trim()}\n`;
    return loading(script, name, script.isModule);
  });
  // A copy of the engine in the page would be most of its text.
  const engines = scriptsOf(page, files)
    .filter(({ from, tag }) => from === "engine" && !tag.attributes.src)
    .map((script) => loading(script, "kaplay.js", false));
  files[page] = applyEdits(files[page] ?? "", [...edits, ...engines]);
}

/** A page that loads only a build, which is not among the files, gets to load the source. */
export function loadEntryForBuild(page: string, entry: string, files: Files): void {
  const scripts = scriptsOf(page, files);
  const builds = scripts.filter((it) => it.from === "nowhere" && !it.address.includes("//"));
  const [build] = builds;
  if (build === undefined || builds.length > 1 || scripts.some((it) => it.from === "file")) return;
  const address = addressFrom(page, entry);
  files[page] = applyEdits(files[page] ?? "", [loading(build, address, true)]);
}

/** False for a page that does nothing but load one module. */
export function pageMatters(page: string, files: Files): boolean {
  const scripts = scriptsOf(page, files).filter(({ from }) => from !== "engine");
  const isBare = tagsIn(files[page] ?? "").every(
    ({ name, attributes }) =>
      UNSEEN.includes(name) &&
      !attributes.onload &&
      (name !== "script" || attributes.src !== undefined),
  );
  const onlyAModule = scripts.length === 1 && scripts[0]?.isModule;
  return !isBare || !onlyAModule || styleSheetsOf(page, files).length > 0;
}
