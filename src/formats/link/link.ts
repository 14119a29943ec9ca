// A game or a hand-in as the fragment of an address. docs/formats.md has the layout.

import { deflateSync } from "fflate";
import * as v from "valibot";
import { findStarter, startersOf } from "../../catalog/released.ts";
import { starterHash } from "../../catalog/starter-hash.ts";
import { concat, inflateUpTo, utf8 } from "../../project/bytes.ts";
import { MEGABYTE } from "../../project/limits.ts";
import { Refusal } from "../../project/refusal.ts";
import {
  checkShared,
  codesOf,
  projectOf,
  SharedSchema,
  withProject,
  type Shared,
} from "../shared.ts";
import { seal, sealedLength, unseal } from "./envelope.ts";
import { fromDeltas, toDeltas } from "./line-delta.ts";
import { VOCABULARY } from "./vocabulary.ts";

export { findLinks } from "./find-links.ts";
export type { HandIn, Shared } from "../shared.ts";

/** Past this many characters in the whole address, Classroom and Discord turn a link down. */
export const LINK_WARNING_LENGTH = 2000;
/** The longest fragment that is made. One that is longer still opens, as far as its length can say. */
export const MAX_LINK_LENGTH = 64_000;
export const MAX_UNPACKED_BYTES = 2 * MEGABYTE;

const VERSION = 1;
const HASH_BYTES = 4;
/** A link this short is not worth fetching older starters for. */
const SHORT_ENOUGH = 300;

const whole = v.pipe(v.number(), v.safeInteger());

/** The shared thing with its texts and assets taken out, the texts, and each asset's size. */
const ContentsSchema = v.tuple([
  SharedSchema,
  v.array(v.array(v.union([v.string(), v.tuple([whole, whole])]))),
  v.array(v.tuple([v.string(), v.pipe(whole, v.minValue(0))])),
]);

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
function dictionaryOf(starter: string): Uint8Array {
  return utf8(VOCABULARY + JSON.stringify(starter));
}

function unpackedSize(shared: Shared): number {
  const texts = codesOf(shared).flatMap((code) => Object.values(code.files));
  const parts = [...texts.map(utf8), ...Object.values(projectOf(shared).assets)];
  return parts.reduce((sum, part) => sum + part.length, 0);
}

function pack(shared: Shared, starter: string): Uint8Array {
  const project = projectOf(shared);
  const assets = Object.entries(project.assets);
  // Parsing makes a deep copy, with its keys in the vocabulary's order.
  const shell = v.parse(SharedSchema, withProject(shared, { ...project, assets: {} }));
  const texts: string[] = [];
  for (const { files } of codesOf(shell)) {
    for (const [path, text] of Object.entries(files)) {
      texts.push(text);
      files[path] = "";
    }
  }
  const sizes = assets.map(([path, bytes]) => [path, bytes.length]);
  // JSON escapes lone surrogates, which UTF-8 would lose, and never holds a zero byte.
  const json = JSON.stringify([shell, toDeltas(starter, texts), sizes]);
  const contents = concat([utf8(`${json}\0`), ...assets.map(([, bytes]) => bytes)]);
  if (contents.length > MAX_UNPACKED_BYTES) throw tooBigForLink();
  const hash = new Uint8Array(HASH_BYTES);
  new DataView(hash.buffer).setUint32(0, parseInt(starterHash(starter), 16));
  return concat([hash, deflateSync(contents, { level: 9, dictionary: dictionaryOf(starter) })]);
}

function unpack(packed: Uint8Array, starter: string): Shared {
  const contents = inflateUpTo(packed, MAX_UNPACKED_BYTES, dictionaryOf(starter));
  if (contents === null) throw unpacksTooBig();
  let at = contents.indexOf(0);
  const json: unknown = JSON.parse(new TextDecoder().decode(contents.subarray(0, at++)));
  const [shared, deltas, sizes] = v.parse(ContentsSchema, json);

  const texts = fromDeltas(starter, deltas, MAX_UNPACKED_BYTES);
  if (texts === null) throw unpacksTooBig();
  const slots = codesOf(shared).flatMap(({ files }) =>
    Object.keys(files).map((path) => ({ files, path })),
  );
  if (slots.length !== texts.length) throw damaged();
  slots.forEach(({ files, path }, index) => (files[path] = texts[index]!));

  const project = projectOf(shared);
  project.assets = Object.fromEntries(
    sizes.map(([path, size]) => [path, contents.slice(at, (at += size))]),
  );
  if (at !== contents.length || !Object.hasOwn(project.files, project.entry)) throw damaged();
  if (unpackedSize(shared) > MAX_UNPACKED_BYTES) throw unpacksTooBig();
  checkShared(shared);
  return shared;
}

/** Gives the fragment, without `#`. Refuses a project that is too big for a link. */
export async function encodeLink(shared: Shared): Promise<string> {
  const checked = v.parse(SharedSchema, shared);
  if (unpackedSize(checked) > MAX_UNPACKED_BYTES) throw tooBigForLink();
  checkShared(checked);
  let best: Uint8Array | undefined;
  // A draft may be older than today's starter. With none in reach the link is only longer.
  for (const load of startersOf(projectOf(checked))) {
    const body = pack(checked, await load().catch(() => ""));
    if (best === undefined || body.length < best.length) best = body;
    const length = sealedLength(best.length);
    if (length <= SHORT_ENOUGH || length > 2 * MAX_LINK_LENGTH) break;
  }
  best ??= pack(checked, "");
  if (sealedLength(best.length) > MAX_LINK_LENGTH) throw tooBigForLink();
  return seal(VERSION, best);
}

/** Gives exactly what was shared, or rejects with a `Refusal`. */
export async function decodeLink(fragment: string): Promise<Shared> {
  // A wrapped link pasted into the address bar keeps its breaks and quote marks.
  const link = unseal(fragment.replace(/^#|[\s>|]|%(?:0A|0D|20|3E|7C)/gi, ""));
  if (link === null) throw damaged();
  if (link.version > VERSION) throw newer();
  if (link.version < VERSION || link.body.length <= HASH_BYTES) throw damaged();
  const hash = new DataView(link.body.buffer).getUint32(0).toString(16).padStart(8, "0");
  const starter = await findStarter(hash).catch(unreachableStarter);
  if (starter === null) throw newer();
  try {
    return unpack(link.body.subarray(HASH_BYTES), starter);
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}
