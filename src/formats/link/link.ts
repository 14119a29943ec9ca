// Whatever is shared, as the fragment of an address. docs/formats.md has the layout.

import { deflateSync } from "fflate";
import * as v from "valibot";
import { findStarter, startersOf } from "../../catalog/released.ts";
import { starterHash } from "../../catalog/starter-hash.ts";
import { concat, inflateUpTo, utf8 } from "../../project/bytes.ts";
import { MEGABYTE } from "../../project/limits.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import {
  checkShared,
  codesOf,
  hasEveryEntry,
  NEWEST_VERSION,
  projectsOf,
  SharedSchema,
  versionOf,
  withoutAssets,
  type Shared,
} from "../shared.ts";
import { seal, sealedLength, unseal } from "./envelope.ts";
import { fromDeltas, toDeltas } from "./line-delta.ts";
import { VOCABULARY_2 } from "./vocabulary-2.ts";
import { VOCABULARY } from "./vocabulary.ts";

export { findLinks } from "./find-links.ts";
export type { Shared } from "../shared.ts";

/** Past this many characters in the whole address, Classroom and Discord turn a link down. */
export const LINK_WARNING_LENGTH = 2000;
/** The longest fragment that is made. One that is longer still opens, as far as its length can say. */
export const MAX_LINK_LENGTH = 64_000;
export const MAX_UNPACKED_BYTES = 2 * MEGABYTE;

const HASH_BYTES = 4;
const MAX_STARTERS = 16;
/** A delta of this many characters is not worth fetching older starters for. */
const CLOSE_ENOUGH = 200;

const whole = v.pipe(v.number(), v.safeInteger());

/** The shared thing with its texts and assets taken out, the texts, and the assets' sizes. */
const ContentsSchema = v.tuple([
  SharedSchema,
  v.array(v.array(v.union([v.string(), v.tuple([whole, whole])]))),
  v.unknown(),
]);
/** For each project, the path and size of each asset. */
const SizesSchema = v.array(v.array(v.tuple([v.string(), v.pipe(whole, v.minValue(0))])));

function damaged(): Refusal {
  return new Refusal({
    es: "Este enlace está dañado: se cortó o cambió por el camino. Pide que te lo envíen otra vez, entero o como archivo.",
    en: "This link is damaged: it was cut short or changed on its way. Ask for it again, whole or as a file.",
  });
}

function newer(): Refusal {
  return new Refusal({
    es: "Este enlace se hizo con un Recreo más nuevo. Recarga la página para actualizarlo, o pide el juego como archivo.",
    en: "This link was made with a newer Recreo. Reload the page to update it, or ask for the game as a file.",
  });
}

function unpacksTooBig(): Refusal {
  return new Refusal({
    es: "Este enlace es demasiado grande: ocupa más de 2 MB al descomprimirlo. Pide el juego como archivo.",
    en: "This link is too big: it unpacks to more than 2 MB. Ask for the game as a file.",
  });
}

function tooBigForLink(): Refusal {
  return new Refusal({
    es: "Este proyecto es demasiado grande para un enlace. Compártelo como archivo.",
    en: "This project is too big for a link. Share it as a file.",
  });
}

function unreachableStarter(): never {
  throw new Refusal({
    es: "No se pudo descargar el juego original en el que se basa este enlace. Revisa la conexión y recarga la página.",
    en: "The starter that this link builds on could not be downloaded. Check the connection and reload the page.",
  });
}

/** The starter is spelled as JSON because the new code that repeats it will be. */
function dictionaryOf(version: number, starter: string): Uint8Array {
  return utf8(VOCABULARY + JSON.stringify(starter) + (version === 1 ? "" : VOCABULARY_2));
}

function unpackedSize(shared: Shared): number {
  const texts = codesOf(shared).flatMap((code) => Object.values(code.files));
  const assets = projectsOf(shared).flatMap((project) => Object.values(project.assets));
  return [...texts.map(utf8), ...assets].reduce((sum, part) => sum + part.length, 0);
}

function hashBytes(starter: string): Uint8Array {
  const hash = new Uint8Array(HASH_BYTES);
  new DataView(hash.buffer).setUint32(0, parseInt(starterHash(starter), 16));
  return hash;
}

/** Version 1 has one starter and one project. Version 2 has any number of each. */
function pack(shared: Shared, starters: string[]): Uint8Array {
  const version = versionOf(shared);
  const starter = starters.join("");
  const assets = projectsOf(shared).map((project) => Object.entries(project.assets));
  // Parsing makes a deep copy, with its keys in the vocabulary's order.
  const shell = v.parse(SharedSchema, withoutAssets(shared));
  const texts: string[] = [];
  for (const { files } of codesOf(shell)) {
    for (const [path, text] of Object.entries(files)) {
      texts.push(text);
      files[path] = "";
    }
  }
  const sizes = assets.map((own) => own.map(([path, bytes]) => [path, bytes.length]));
  // JSON escapes lone surrogates, which UTF-8 would lose, and never holds a zero byte.
  const json = JSON.stringify([shell, toDeltas(starter, texts), version === 1 ? sizes[0] : sizes]);
  const contents = concat([utf8(`${json}\0`), ...assets.flat().map(([, bytes]) => bytes)]);
  if (contents.length > MAX_UNPACKED_BYTES) throw tooBigForLink();
  return concat([
    version === 1 ? new Uint8Array() : Uint8Array.of(starters.length),
    ...starters.map(hashBytes),
    deflateSync(contents, { level: 9, dictionary: dictionaryOf(version, starter) }),
  ]);
}

function unpack(version: number, packed: Uint8Array, starter: string): Shared {
  const contents = inflateUpTo(packed, MAX_UNPACKED_BYTES, dictionaryOf(version, starter));
  if (contents === null) throw unpacksTooBig();
  let at = contents.indexOf(0);
  const json: unknown = JSON.parse(new TextDecoder().decode(contents.subarray(0, at++)));
  const [shared, deltas, listed] = v.parse(ContentsSchema, json);
  const sizes = v.parse(SizesSchema, version === 1 ? [listed] : listed);

  const texts = fromDeltas(starter, deltas, MAX_UNPACKED_BYTES);
  if (texts === null) throw unpacksTooBig();
  const slots = codesOf(shared).flatMap(({ files }) =>
    Object.keys(files).map((path) => ({ files, path })),
  );
  const projects = projectsOf(shared);
  if (slots.length !== texts.length || projects.length !== sizes.length) throw damaged();
  slots.forEach(({ files, path }, index) => (files[path] = texts[index]!));

  projects.forEach((project, index) => {
    project.assets = Object.fromEntries(
      sizes[index]!.map(([path, size]) => [path, contents.slice(at, (at += size))]),
    );
  });
  if (at !== contents.length || !hasEveryEntry(shared)) throw damaged();
  if (unpackedSize(shared) > MAX_UNPACKED_BYTES) throw unpacksTooBig();
  checkShared(shared);
  return shared;
}

/** A draft may be older than today's starter. With none in reach the link is only longer. */
async function closestStarter(projects: Project[]): Promise<string> {
  const texts = projects.flatMap(({ files }) => Object.values(files));
  const costOf = (starter: string): number => JSON.stringify(toDeltas(starter, texts)).length;
  let best = { starter: "", cost: Infinity };
  for (const load of startersOf(projects[0]!)) {
    const starter = await load().catch(() => "");
    const cost = costOf(starter);
    if (cost < best.cost) best = { starter, cost };
    if (cost <= CLOSE_ENOUGH) break;
  }
  return best.starter;
}

/** Gives the fragment, without `#`. Refuses a project that is too big for a link. */
export async function encodeLink(shared: Shared): Promise<string> {
  const checked = v.parse(SharedSchema, shared);
  if (unpackedSize(checked) > MAX_UNPACKED_BYTES) throw tooBigForLink();
  checkShared(checked);
  const projects = projectsOf(checked);
  const templates = [...new Set(projects.map(({ template }) => template))].slice(0, MAX_STARTERS);
  const starters = await Promise.all(
    templates.map((id) => closestStarter(projects.filter(({ template }) => template === id))),
  );
  const body = pack(checked, starters);
  if (sealedLength(body.length) > MAX_LINK_LENGTH) throw tooBigForLink();
  return seal(versionOf(checked), body);
}

async function starterAt(body: Uint8Array, at: number): Promise<string> {
  const hash = new DataView(body.buffer).getUint32(at).toString(16).padStart(8, "0");
  const starter = await findStarter(hash).catch(unreachableStarter);
  if (starter === null) throw newer();
  return starter;
}

/** Gives exactly what was shared, or rejects with a `Refusal`. */
export async function decodeLink(fragment: string): Promise<Shared> {
  // A wrapped link pasted into the address bar keeps its breaks and quote marks.
  const link = unseal(fragment.replace(/^#|[\s>|]|%(?:0A|0D|20|3E|7C)/gi, ""));
  if (link === null) throw damaged();
  const { version, body } = link;
  if (version > NEWEST_VERSION) throw newer();
  const [first, count] = version === 1 ? [0, 1] : [1, body[0] ?? 0];
  const start = first + count * HASH_BYTES;
  if (version < 1 || count > MAX_STARTERS || body.length <= start) throw damaged();
  const starters = await Promise.all(
    Array.from({ length: count }, (_, index) => starterAt(body, first + index * HASH_BYTES)),
  );
  try {
    return unpack(version, body.subarray(start), starters.join(""));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}
