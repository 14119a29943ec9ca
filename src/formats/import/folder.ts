// Makes a project of somebody's Kaplay folder.

import * as v from "valibot";
import type { Localized } from "../../project/language.ts";
import { MEGABYTE, shortName } from "../../project/limits.ts";
import { isSourcePath } from "../../project/paths.ts";
import { BLANK_TEMPLATE, type Assets, type Files, type Project } from "../../project/project.ts";
import { holdsEngine, importGraph, scriptsIn, startsEngine } from "../../project/source-scan.ts";
import type { Entry } from "../entry.ts";
import { decodeText } from "../text.ts";
import { storedAsset } from "./encodings.ts";
import { depthOf, fileAt, findEntry } from "./entry.ts";
import { leaveOut, notesOf, type LeftOut } from "./notes.ts";
import { belongs, checkEntries, folderOf, isForeign, noCode, readSource } from "./own-files.ts";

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

async function readFiles(entries: Entry[], leftOut: LeftOut): Promise<Files> {
  const files: Files = {};
  const names = new Set(entries.map((entry) => entry.name));
  for (const entry of entries) {
    // TypeScript and Vite know a file by its extension, and only in lower case.
    const lowered = entry.name.replace(/\.\w+$/, (extension) => extension.toLowerCase());
    const taken = names.has(lowered) || Object.hasOwn(files, lowered);
    files[taken ? entry.name : lowered] = await readSource(entry);
  }
  const imported = new Set([...importGraph(files).values()].flat());
  for (const [path, source] of Object.entries(files)) {
    if (imported.has(path)) continue;
    const reason = /\.d\.m?ts$/.test(path) ? "tooling" : holdsEngine(source) ? "engine" : null;
    if (reason === null) continue;
    leaveOut(leftOut, reason, path.slice(folderOf(path).length));
    delete files[path];
  }
  return files;
}

/** The page's own scripts. A game that is written in the page becomes a file beside it. */
async function readPage(page: Entry, files: Files): Promise<string[]> {
  return scriptsIn(decodeText(await page.read())).flatMap(({ src, text: source }) => {
    if (src !== undefined) return fileAt(src, page.name, files) ?? [];
    if (holdsEngine(source) || !(startsEngine(source) || /^\s*import\b/.test(source))) return [];
    let path = `${folderOf(page.name)}main.js`;
    for (let n = 2; Object.hasOwn(files, path); n++) path = `${folderOf(page.name)}main-${n}.js`;
    files[path] = `${source.trim()}\n`;
    return [path];
  });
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

/** `entries` have checked, normal paths. `title` is the name of their zip, or empty. */
export async function openFolder(entries: Entry[], title: string): Promise<Opened> {
  const leftOut: LeftOut = new Map();
  const own = entries.filter((entry) => belongs(entry.name, leftOut));
  checkEntries(own);
  const sources = own.filter((entry) => isSourcePath(entry.name));
  const media = own.filter((entry) => !isSourcePath(entry.name));
  const files = await readFiles(sources, leftOut);

  const page = outermost(entries, /(^|\/)index\.html?$/i) ?? outermost(entries, /\.html?$/i);
  const manifest = outermost(entries, /(^|\/)package\.json$/i);
  const scripts = page ? await readPage(page, files) : [];
  const declared = manifest && (await readPackage(manifest, files));
  if (declared === null) leaveOut(leftOut, "unreadable", "package.json");
  const { named = [], engine = "" } = declared ?? {};
  if (Object.keys(files).length === 0) throw noCode(notesOf(leftOut));
  const entry = findEntry(files, scripts.length > 0 ? scripts : named);

  // A read-me beside the wrapping folder does not make that folder part of the project.
  const pictures = media.map(({ name }) => name).filter((name) => !/\.txt$/i.test(name));
  const markers = [page, manifest].flatMap((marker) => marker?.name ?? []);
  const root = commonFolder([...Object.keys(files), ...pictures, ...markers]);
  const code = Object.values(files).join("\n");
  // Addresses start at the page, or with no page at the code, unless the code names that folder.
  const site = folderOf(page?.name ?? entry);
  const fromSite = !code.includes(site.slice(root.length));
  const assets: Assets = {};
  for (const asset of media) {
    const base = [fromSite ? site : root, root].find((folder) => asset.name.startsWith(folder));
    const path = asset.name.slice(base?.length ?? 0);
    if (Object.hasOwn(assets, path)) leaveOut(leftOut, "name", asset.name);
    else assets[path] = storedAsset(path, await asset.read());
  }

  const inProject = (path: string): string => path.slice(root.length);
  const imported = new Set([entry, ...[...importGraph(files).values()].flat()]);
  for (const script of scripts) {
    if (!imported.has(script)) leaveOut(leftOut, "scripts", inProject(script));
  }
  if (files[entry]?.trim() === "") leaveOut(leftOut, "empty", inProject(entry));
  const notes = notesOf(leftOut);
  if (Object.keys(files).length > 1) {
    notes.unshift({
      es: `El juego empieza en ${inProject(entry)}.`,
      en: `The game starts in ${inProject(entry)}.`,
    });
  }
  const version = /\d[\w.-]*/.exec(engine)?.[0] ?? /(?:kaplay|kaboom)@(\d[\w.-]*)/.exec(code)?.[1];
  if (version !== undefined && !/^3001\b/.test(version)) notes.push(otherEngine(version));

  const stem = entry.slice(folderOf(entry).length).replace(/\.\w+$/, "");
  const project = {
    name: title || root.split("/")[0] || stem,
    template: BLANK_TEMPLATE,
    entry: inProject(entry),
    files: Object.fromEntries(Object.entries(files).map(([path, it]) => [inProject(path), it])),
    assets,
  };
  return { project, notes };
}
