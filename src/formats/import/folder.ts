// Makes a project of somebody's Kaplay folder.

import * as v from "valibot";
import type { Localized } from "../../project/language.ts";
import { fileAt, hasEngineName, holdsEngine, isEngineCopy } from "../../project/imports.ts";
import { MAX_SOURCE_BYTES, MEGABYTE, shortName } from "../../project/limits.ts";
import { pageOf, scriptsOf, styleSheetsOf } from "../../project/page.ts";
import { folderOf, isSourcePath, isStylePath } from "../../project/paths.ts";
import { BLANK_TEMPLATE, type Files, type Project } from "../../project/project.ts";
import { importGraph } from "../../project/source-scan.ts";
import { readSettings, TSCONFIG, writeSettings } from "../../project/tsconfig.ts";
import type { Entry } from "../entry.ts";
import { decodeText } from "../text.ts";
import { depthOf, findEntry } from "./entry.ts";
import { readAssets, takeImportedData } from "./game-assets.ts";
import { leaveOut, notesOf, type LeftOut } from "./notes.ts";
import {
  belongs,
  checkEntries,
  isEditable,
  isForeign,
  nameOf,
  noCode,
  readSource,
} from "./own-files.ts";
import { findPage, loadEntryForBuild, moveScriptsToFiles, pageMatters } from "./own-page.ts";

export interface Opened {
  project: Project;
  notes: Localized[];
}

const text = v.fallback(v.string(), "");
const versions = v.fallback(v.record(v.string(), text), {});
const PackageSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ main: text, source: text, dependencies: versions, devDependencies: versions }),
);

export function otherEngine(version: string): Localized {
  return {
    es: `Este juego se hizo para otra versión del motor (${shortName(version)}). Recreo usa Kaplay 3001, así que puede que algo no funcione igual.`,
    en: `This game was made for a different version of the engine (${shortName(version)}). Recreo runs Kaplay 3001, so some of it may not work the same.`,
  };
}

/** The outermost file of that name, if it is small enough to be what its name says. */
export function outermost(entries: Entry[], name: RegExp): Entry | undefined {
  return entries
    .filter((entry) => name.test(entry.name) && !isForeign(entry.name) && entry.size <= MEGABYTE)
    .sort((a, b) => depthOf(a.name) - depthOf(b.name))[0];
}

function commonFolder(paths: string[]): string {
  let folder = folderOf(paths[0] ?? "");
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}

/** Drops the folder that wraps everything, so that `/src/a.js` and aliases mean what they did. */
function unwrap(entries: Entry[]): { wrapper: string; entries: Entry[] } {
  const marksRoot = ({ name }: Entry): boolean =>
    belongs(name, new Map())
      ? !/\.txt$/i.test(name)
      : !isForeign(name) && /\.html?$|(^|\/)(package|[jt]sconfig)\.json$/i.test(name);
  const wrapper = commonFolder(entries.filter(marksRoot).map(({ name }) => name));
  const inside = (name: string): string =>
    name.startsWith(wrapper) ? name.slice(wrapper.length) : name;
  return { wrapper, entries: entries.map((entry) => ({ ...entry, name: inside(entry.name) })) };
}

/** The game's own entries. What has the engine's name and its size is not even unpacked. */
function ownEntries(entries: Entry[], leftOut: LeftOut): Entry[] {
  return entries.filter(({ name, size }) => {
    if (!belongs(name, leftOut)) return false;
    const isTooBig = size > MAX_SOURCE_BYTES && (hasEngineName(name) || isStylePath(name));
    if (isTooBig) leaveOut(leftOut, isStylePath(name) ? "big" : "engine", nameOf(name));
    return !isTooBig;
  });
}

/** Declarations of the engine would clash with Recreo's. */
function declaresOwn(path: string, source: string): boolean {
  return (
    /^\s*(?:declare|interface|type)\s/m.test(source) && !/^ka(?:play|boom)/i.test(nameOf(path))
  );
}

async function readFiles(entries: Entry[], settings: Files, leftOut: LeftOut): Promise<Files> {
  const files: Files = {};
  const names = new Set(entries.map((entry) => entry.name));
  for (const entry of entries) {
    // TypeScript and Vite know a file by its extension, and only in lower case.
    const lowered = entry.name.replace(/\.\w+$/, (extension) => extension.toLowerCase());
    const taken = names.has(lowered) || Object.hasOwn(files, lowered);
    files[taken ? entry.name : lowered] = await readSource(entry);
  }
  Object.assign(files, settings);
  const imported = new Set([...importGraph(files).values()].flat());
  for (const [path, source] of Object.entries(files)) {
    const isEngine = isEngineCopy(path, source) || (holdsEngine(source) && !imported.has(path));
    // One that declares something speaks for the whole project, with no import.
    const isIdle = /\.d\.m?ts$/.test(path) && !imported.has(path) && !declaresOwn(path, source);
    if (!isEngine && !isIdle) continue;
    leaveOut(leftOut, isEngine ? "engine" : "tooling", nameOf(path));
    delete files[path];
  }
  return files;
}

/** The page stays among the files only if it loads the entry, and does more than that. */
function settlePage(page: string, entry: string, files: Files, leftOut: LeftOut): void {
  loadEntryForBuild(page, entry, files);
  if (pageOf({ entry, files }) !== page || !pageMatters(page, files)) {
    delete files[page];
    return;
  }
  leftOut.get("tooling")?.delete(nameOf(page));
  for (const loaded of [...scriptsOf(page, files), ...styleSheetsOf(page, files)]) {
    if (loaded.from !== "nowhere") continue;
    leaveOut(leftOut, loaded.address.includes("//") ? "network" : "missing", loaded.address);
  }
}

function dropUnusedStyles(page: string | undefined, files: Files, leftOut: LeftOut): void {
  const graph = importGraph(files);
  const linked = page === undefined ? [] : styleSheetsOf(page, files);
  const used = new Set([
    ...Object.keys(files).filter((path) => !isStylePath(path)),
    ...linked.flatMap((sheet) => (sheet.from === "file" ? [sheet.path] : [])),
  ]);
  for (const path of used) graph.get(path)?.forEach((next) => used.add(next));
  for (const path of Object.keys(files)) {
    // A page's own <style> may import it.
    if (used.has(path) || files[page ?? ""]?.includes(nameOf(path))) continue;
    leaveOut(leftOut, "styles", nameOf(path));
    delete files[path];
  }
}

/** Null when it cannot be read. */
async function readPackage(
  entry: Entry,
  files: Files,
): Promise<{ named: string[]; engine: string } | null> {
  const parsed = v.safeParse(PackageSchema, decodeText(await entry.read()));
  if (!parsed.success) return null;
  const { main, source, dependencies, devDependencies } = parsed.output;
  const { kaplay, kaboom } = { ...dependencies, ...devDependencies };
  const named = [source, main].filter(Boolean).flatMap((at) => fileAt(at, entry.name, files) ?? []);
  return { named, engine: kaplay ?? kaboom ?? "" };
}

/** Of a tsconfig.json, only what Recreo follows is kept, and only if the game needs it. */
async function readSettingsFile(entries: Entry[]): Promise<Files> {
  const entry = outermost(entries, /^[jt]sconfig\.json$/);
  if (entry === undefined) return {};
  const { leniency, aliases } = readSettings(decodeText(await entry.read()));
  const isTyped = entries.some(({ name }) => /\.m?ts$/.test(name) && belongs(name, new Map()));
  const text = writeSettings({ leniency: isTyped ? leniency : {}, aliases });
  return text === undefined ? {} : { [TSCONFIG]: text };
}

/** `entries` have checked, normal paths. `title` is the name of their zip, or empty. */
export async function openFolder(given: Entry[], title: string): Promise<Opened> {
  const { wrapper, entries } = unwrap(given);
  const leftOut: LeftOut = new Map();
  const own = ownEntries(entries, leftOut);
  checkEntries(own);
  const files = await readFiles(
    own.filter(({ name }) => isEditable(name)),
    await readSettingsFile(entries),
    leftOut,
  );
  if (TSCONFIG in files) leftOut.get("tooling")?.delete(TSCONFIG);

  const page = await findPage(entries, files);
  if (page !== undefined) {
    files[page.path] = page.html;
    moveScriptsToFiles(page.path, files);
  }
  const loaded = page ? scriptsOf(page.path, files) : [];
  const scripts = loaded.flatMap((script) => (script.from === "file" ? [script.path] : []));
  const manifest = outermost(entries, /(^|\/)package\.json$/i);
  const declared = manifest && (await readPackage(manifest, files));
  if (declared === null) leaveOut(leftOut, "unreadable", "package.json");
  const { named = [], engine = "" } = declared ?? {};
  const sources = Object.keys(files).filter(isSourcePath);
  if (sources.length === 0) throw noCode(notesOf(leftOut));
  const entry = findEntry(files, scripts.length > 0 ? scripts : named);
  if (page !== undefined) settlePage(page.path, entry, files, leftOut);
  dropUnusedStyles(page?.path, files, leftOut);
  const others = own.filter(({ name }) => !isEditable(name));
  const media = await takeImportedData(entries, others, files);

  // A read-me beside the wrapping folder does not make that folder part of the project.
  const pictures = media.map(({ name }) => name).filter((name) => !/\.txt$/i.test(name));
  const markers = [page?.path, manifest?.name].flatMap((marker) => marker ?? []);
  const root = commonFolder([...Object.keys(files), ...pictures, ...markers]);
  const inProject = (path: string): string => path.slice(root.length);
  const kept = Object.fromEntries(Object.entries(files).map(([path, it]) => [inProject(path), it]));
  const site = folderOf(page?.path ?? entry);
  const assets = await readAssets(media, { root, site, files: kept }, leftOut);

  const code = `${Object.values(files).join("\n")}\n${page?.html ?? ""}`;
  if (files[entry]?.trim() === "") leaveOut(leftOut, "empty", inProject(entry));
  const notes = notesOf(leftOut);
  if (sources.length > 1) {
    notes.unshift({
      es: `El juego empieza en ${inProject(entry)}.`,
      en: `The game starts in ${inProject(entry)}.`,
    });
  }
  const version = /\d[\w.-]*/.exec(engine)?.[0] ?? /(?:kaplay|kaboom)@(\d[\w.-]*)/.exec(code)?.[1];
  if (version !== undefined && !/^3001\b/.test(version)) notes.push(otherEngine(version));

  const stem = nameOf(entry).replace(/\.\w+$/, "");
  const project = {
    name: title || (wrapper + root).split("/")[0] || stem,
    template: BLANK_TEMPLATE,
    entry: inProject(entry),
    files: kept,
    assets,
  };
  return { project, notes };
}
