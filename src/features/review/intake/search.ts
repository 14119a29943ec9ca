// Looks for hand-ins in whatever a teacher drops: texts, documents, mails, zips and folders.

import type { Entry } from "../../../formats/entry.ts";
import {
  encodeFile,
  FILE_EXTENSION,
  readRecreoFile,
  unpackedFiles,
  type UnpackedFile,
} from "../../../formats/file/file.ts";
import { kindOf } from "../../../formats/kinds.ts";
import { isMail, readMail, splitMailbox } from "../../../formats/mail.ts";
import { decodeText } from "../../../formats/text.ts";
import { isZip, listZip } from "../../../formats/zip/unzip.ts";
import { extensionOf } from "../../../project/paths.ts";
import { reasonOf } from "../../../project/refusal.ts";
import {
  checkDepth,
  checkMailSize,
  checkTextSize,
  checkZipSize,
  createBudget,
  type Spend,
} from "./limits.ts";
import { listFindings, pathIn, type Findings } from "./listing.ts";
import { whyNoHandIn } from "./no-hand-in.ts";
import { createPauses } from "./pauses.ts";
import { sourcesInText, type Source, type Whence } from "./sources.ts";

/** What systems and tools leave behind. */
const LITTER =
  /(^|\/)(__MACOSX\/|node_modules\/|\.\w[^/]*\/|\._|~\$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const NEVER_READ = ["photo", "recording", "otherArchive", "outlook"];

export interface Searched {
  sources: Source[];
  /** The texts in which the words beside a link lost their accents. */
  oldTexts: string[];
}

interface Job {
  findings: Findings;
  /** The lightest goes first, so that a huge file uses up no other student's share of a limit. */
  weight: number;
  run(): Promise<void>;
}

interface Search {
  spend: Spend;
  jobs: Job[];
  oldTexts: string[];
}

function sizeOf(entries: Entry[]): number {
  return entries.reduce((sum, { size }) => sum + size, 0);
}

/** The entry by which Office's and LibreOffice's documents are known. */
function isOfficeIndex({ name }: Entry): boolean {
  return name === "[Content_Types].xml" || name === "META-INF/manifest.xml";
}

function findLinksIn(text: string, findings: Findings, search: Search): void {
  const sources = sourcesInText(text, findings.from);
  search.spend("rows", Math.max(0, sources.length - 1));
  findings.sources = sources;
  if (sources.some(({ origin }) => origin.includes("\uFFFD"))) {
    search.oldTexts.push(findings.from.origin);
  }
}

async function searchDocument(parts: Entry[], findings: Findings, search: Search): Promise<void> {
  const texts = parts.filter(({ name }) => /\.(xml|rels)$/.test(name));
  checkTextSize(sizeOf(texts));
  search.spend("text", sizeOf(texts));
  let xml = "";
  for (const text of texts) xml += decodeText(await text.read());
  // Word cuts a long link into runs. Each piece gets a line, as in a wrapped mail.
  const text = xml.replace(/<[^<>]*>/g, (tag) => (tag.includes("RecreoV") ? `\n${tag}\n` : "\n"));
  findLinksIn(text, findings, search);
}

function checkRecreoFile(
  { manifest, members }: UnpackedFile,
  packed: number,
  search: Search,
): void {
  checkTextSize(manifest.size);
  search.spend("bytes", Math.max(0, sizeOf(members) - packed));
}

async function searchZip(
  bytes: Uint8Array,
  findings: Findings,
  depth: number,
  search: Search,
): Promise<void> {
  const entries = await listZip(bytes);
  search.spend("listed", entries.length);
  const [file] = unpackedFiles(entries);
  if (file?.members.length === entries.length) {
    checkRecreoFile(file, bytes.length, search);
    findings.sources = [{ ...findings.from, bytes }];
  } else if (kindOf(findings.name) === "office" || entries.some(isOfficeIndex)) {
    await searchDocument(entries, findings, search);
  } else {
    checkDepth(depth);
    findings.inner = plan(entries, findings.from, depth + 1, search);
  }
}

async function searchMail(
  bytes: Uint8Array,
  findings: Findings,
  depth: number,
  search: Search,
): Promise<void> {
  checkDepth(depth);
  const mails = splitMailbox(bytes);
  if (mails.length > 1) {
    findings.inner = plan(mails, findings.from, depth, search);
    return;
  }
  const { sender, bodies, attachments } = await readMail(bytes);
  if (sender !== "") findings.from = { ...findings.from, sender };
  findings.inner = plan(attachments, findings.from, depth + 1, search);
  const text = bodies.join("\n");
  search.spend("text", text.length);
  findLinksIn(text, findings, search);
}

/** By its first bytes where they are at hand, as platforms rename files, and else by its name. */
function wrappingOf(name: string, head: Uint8Array | undefined): "zip" | "mail" | undefined {
  const namedMail = kindOf(name) === "mail";
  if (head !== undefined) return isZip(head) ? "zip" : isMail(head, namedMail) ? "mail" : undefined;
  if (namedMail) return "mail";
  return kindOf(name) === "office" || ["zip", FILE_EXTENSION].includes(extensionOf(name))
    ? "zip"
    : undefined;
}

/** Refuses by the size that the file declares, before any of it is unpacked. */
function admit(
  { size, packedSize = size }: Entry,
  wrapping: string | undefined,
  spend: Spend,
): void {
  // A zip or an attachment hardly shrinks in another zip. What does is text, whatever its name.
  const isText = wrapping === undefined || size > 2 * packedSize;
  if (isText) checkTextSize(size);
  else if (wrapping === "mail") checkMailSize(size);
  else checkZipSize(size);
  if (isText) spend("text", size);
  spend("bytes", size);
}

async function searchFile(
  entry: Entry,
  findings: Findings,
  depth: number,
  search: Search,
): Promise<void> {
  const kind = kindOf(entry.name) ?? "";
  const expected = wrappingOf(entry.name, await entry.head?.());
  findings.instead = whyNoHandIn(entry.name);
  if (expected === undefined && NEVER_READ.includes(kind)) return;
  try {
    admit(entry, expected, search.spend);
  } catch (error) {
    // A PDF is read only on the chance of a link, so its size is beside the point.
    if (kind === "pdf") return;
    throw error;
  }
  const bytes = await entry.read();
  const wrapping = wrappingOf(entry.name, bytes);
  if (wrapping === "zip") return searchZip(bytes, findings, depth, search);
  if (wrapping === "mail") return searchMail(bytes, findings, depth, search);
  checkTextSize(bytes.length);
  findLinksIn(decodeText(bytes), findings, search);
  findings.instead = whyNoHandIn(entry.name, bytes);
  if (findings.sources.length === 0 && extensionOf(entry.name) === FILE_EXTENSION) {
    findings.sources = [{ ...findings.from, bytes }];
  }
}

async function packAgain(file: UnpackedFile, findings: Findings, search: Search): Promise<void> {
  checkRecreoFile(file, 0, search);
  const shared = await readRecreoFile(file);
  if (shared !== null) findings.sources = [{ ...findings.from, bytes: encodeFile(shared) }];
}

/** Adds a job for each file, and gives the findings that those jobs will fill in. */
function plan(entries: Entry[], outer: Whence, depth: number, search: Search): Findings[] {
  const own = entries.filter(({ name }) => !LITTER.test(name));
  if (outer.origin !== "") search.spend("rows", own.length);
  const unpacked = unpackedFiles(own);
  const byManifest = new Map(unpacked.map((file) => [file.manifest, file]));
  const members = new Set(unpacked.flatMap((file) => file.members));

  return own.flatMap((entry) => {
    const file = byManifest.get(entry);
    if (file === undefined && members.has(entry)) return [];
    const from = { ...outer, origin: pathIn(outer.origin, entry.name) };
    const findings: Findings = { name: entry.name, from, sources: [], inner: [] };
    search.jobs.push({
      findings,
      weight: kindOf(entry.name) === "pdf" ? Number.MAX_VALUE : sizeOf(file?.members ?? [entry]),
      run: () =>
        file ? packAgain(file, findings, search) : searchFile(entry, findings, depth, search),
    });
    return [findings];
  });
}

/** A file that is refused, or has no hand-in, gives a source that says so. It stops no other. */
export async function sourcesInFiles(entries: Entry[]): Promise<Searched> {
  const search: Search = { spend: createBudget(), jobs: [], oldTexts: [] };
  const drop: Whence = { origin: "" };
  const files = plan(entries, drop, 0, search);
  const pause = createPauses();
  const next = (): Job | undefined => search.jobs.sort((a, b) => b.weight - a.weight).pop();
  for (let job = next(); job !== undefined; job = next()) {
    const { findings } = job;
    await job.run().catch((error: unknown) => {
      findings.sources = [{ ...findings.from, refusal: reasonOf(error) }];
    });
    await pause();
  }
  return { sources: listFindings(files, drop), oldTexts: search.oldTexts };
}
