// Adds what is pasted, dropped or opened to the review, each thing once.

import { signal } from "@preact/signals";
import { dismiss, notify, notifyFailure } from "../../../app/notices.ts";
import { bytesOf, pick } from "../../../app/picked.ts";
import { projectOf, withProject, type Shared } from "../../../formats/shared.ts";
import { crc32, utf8 } from "../../../project/bytes.ts";
import { reasonOf } from "../../../project/refusal.ts";
import { checkRows, rows } from "../queue.ts";
import { rowOf, unreadableRow, type Row } from "../rows.ts";
import {
  MAX_READ_BYTES,
  openSource,
  sourcesInFile,
  sourcesInText,
  TOO_BIG,
  type Source,
} from "./sources.ts";

/** Reading gives the page a turn this often. */
const READING_MS = 50;

export interface Intake {
  /** The row of each thing found, new or not. */
  ids: number[];
  added: number;
}

export const lastIntake = signal<Intake | "reading" | undefined>(undefined);

const fingerprints = new WeakMap<Source, number>();
let lastTurn: Promise<unknown> = Promise.resolve();

/** The same for a hand-in's link and its file. */
function contentOf(shared: Shared): string {
  const project = projectOf(shared);
  const assets = Object.entries(project.assets).map(([path, bytes]) => [path, crc32(bytes)]);
  return JSON.stringify([withProject(shared, { ...project, assets: {} }), assets]);
}

async function read(source: Source): Promise<{ row: Row; content: string }> {
  try {
    const shared = await openSource(source);
    return { row: rowOf(0, source, shared), content: contentOf(shared) };
  } catch (error) {
    const row = unreadableRow(0, source, reasonOf(error));
    // Two students' broken files may well be alike.
    const content = "link" in source ? source.link : `${source.origin}\n${row.failure?.en}`;
    return { row, content };
  }
}

async function twinOf(content: string, fingerprint: number): Promise<Row | undefined> {
  for (const row of rows.peek()) {
    if (fingerprints.get(row.source) !== fingerprint) continue;
    if ((await read(row.source)).content === content) return row;
  }
  return undefined;
}

async function addSources(sources: Source[]): Promise<Intake> {
  const intake: Intake = { ids: [], added: 0 };
  let restedAt = performance.now();
  for (const source of sources) {
    const { row, content } = await read(source);
    const fingerprint = crc32(utf8(content));
    const twin = await twinOf(content, fingerprint);
    // A link that could not be read for want of a connection may be readable now.
    const mended = rows
      .peek()
      .find(({ kind, source: old }) => kind === "unreadable" && sameLink(old, source));
    const id = (twin ?? mended)?.id ?? rows.peek().length + 1;
    intake.ids.push(id);
    if (twin === undefined && (mended === undefined || row.kind !== "unreadable")) {
      fingerprints.set(source, fingerprint);
      rows.value = [...rows.peek().slice(0, id - 1), { ...row, id }, ...rows.peek().slice(id)];
      intake.added += 1;
      checkRows();
    }
    if (performance.now() - restedAt < READING_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  }
  return intake;
}

function sameLink(a: Source, b: Source): boolean {
  return "link" in a && "link" in b && a.link === b.link;
}

/** One batch at a time, so that rows keep their order and no duplicate slips by. */
function add(find: () => Source[] | Promise<Source[]>): Promise<Intake | undefined> {
  const turn = lastTurn.then(async () => {
    lastIntake.value = "reading";
    try {
      const intake = await addSources(await find());
      if (intake.added > 0) dismiss("review-cleared");
      return (lastIntake.value = intake);
    } catch (error) {
      notifyFailure(error);
      return (lastIntake.value = undefined);
    }
  });
  return (lastTurn = turn);
}

export function addText(text: string): Promise<Intake | undefined> {
  return add(() => sourcesInText(text));
}

export function addLink(link: string): Promise<Intake | undefined> {
  return add(() => [{ link, origin: "" }]);
}

export function addBytes(files: { name: string; bytes: Uint8Array }[]): void {
  void add(async () =>
    (await Promise.all(files.map(({ name, bytes }) => sourcesInFile(name, bytes)))).flat(),
  );
}

/** `entries` are those of a drop, which may be folders. */
export function addFiles(files: File[], entries?: (FileSystemEntry | null)[]): void {
  void add(async () => {
    const sources: Source[] = [];
    for (const picked of await pick(files, entries)) {
      const origin = picked.name;
      if (/(^|\/)(\.|Thumbs\.db$|desktop\.ini$)/.test(origin)) continue;
      try {
        if (picked.file.size > MAX_READ_BYTES) sources.push({ origin, refusal: TOO_BIG });
        else sources.push(...(await sourcesInFile(origin, await bytesOf(picked))));
      } catch (error) {
        sources.push({ origin, refusal: reasonOf(error) });
      }
    }
    return sources;
  });
}

export function clearReview(): void {
  const cleared = rows.peek();
  rows.value = [];
  lastIntake.value = undefined;
  function undo(): void {
    if (rows.peek().length === 0) rows.value = cleared;
    dismiss("review-cleared");
    checkRows();
  }
  notify({
    id: "review-cleared",
    tone: "info",
    text: { es: "Se vació la tabla.", en: "The table was cleared." },
    actions: [{ label: { es: "Deshacer", en: "Undo" }, run: undo }],
  });
}
