// The backup file: one JSON document, so that work can be rescued from it by hand.

import { base64 } from "@scure/base";
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import { checkInside, MEGABYTE, shortName } from "../../project/limits.ts";
import type { LabRun, Progress } from "../../project/progress.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { CodeSchema, LabRunSchema, ProgressSchema } from "../../project/schemas.ts";
import { GameDataSchema } from "../records/tables.ts";
import { SHELF_NAMES, type Shelved } from "../shelves/shelves.ts";

const FORMAT = "recreo-backup";
export const BACKUP_VERSION = 2;
/** Just under the longest string that browsers allow. */
export const MAX_BACKUP_BYTES = 500 * MEGABYTE;

export interface Backup {
  projects: { id: string; savedAt: number; project: Project }[];
  /** By template. */
  progress: Record<string, Progress>;
  /** By project id. A starter that was never edited has these without a project. */
  labRuns: Record<string, LabRun[]>;
  gameData: Record<string, Record<string, string>>;
  shelves: Shelved[];
  /** Records that could not be read, as text by project id or by number. A restore leaves them out. */
  damaged: Record<string, string>;
}

const BytesSchema = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }): Uint8Array => {
    try {
      return base64.decode(dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

const HeaderSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

const place = { shelf: v.picklist(SHELF_NAMES), key: v.string() };

const ShelvedSchema = v.union([
  v.pipe(
    v.object({ ...place, bytes: BytesSchema }),
    v.transform(({ shelf, key, bytes }): Shelved => ({ shelf, key, value: bytes })),
  ),
  v.object({ ...place, value: v.nonNullish(v.unknown()) }),
]);

const BackupSchema = v.object({
  version: v.picklist([1, 2]),
  projects: v.array(
    v.object({
      id: v.pipe(v.string(), v.nonEmpty()),
      savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999))),
      project: v.intersect([
        CodeSchema,
        v.object({
          name: v.string(),
          template: v.string(),
          hunt: v.optional(v.string()),
          assets: v.record(v.string(), BytesSchema),
        }),
      ]),
    }),
  ),
  progress: v.record(v.string(), ProgressSchema),
  labRuns: v.record(v.string(), v.array(LabRunSchema)),
  gameData: v.record(v.string(), GameDataSchema),
  // Version 1 has none.
  shelves: v.optional(v.array(ShelvedSchema), []),
  damaged: v.record(v.string(), v.string()),
});

export function encodeBackup(backup: Backup): Uint8Array {
  const shelves = backup.shelves.map(({ value, ...at }) =>
    value instanceof Uint8Array ? { ...at, bytes: value } : { ...at, value },
  );
  const document = { format: FORMAT, version: BACKUP_VERSION, ...backup, shelves };
  const json = JSON.stringify(document, (_key, value: unknown) =>
    value instanceof Uint8Array ? base64.encode(value) : value,
  );
  return new TextEncoder().encode(json);
}

function notABackup(): Refusal {
  return new Refusal({
    es: "Este archivo no es una copia de seguridad de Recreo.",
    en: "This file is not a Recreo backup.",
  });
}

function parse(bytes: Uint8Array): unknown {
  // Notepad and PowerShell may save it again as UTF-16.
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    if (!text.slice(0, 200).includes(FORMAT)) throw notABackup();
    throw new Refusal({
      es: "La copia de seguridad está incompleta o dañada. Vuelve a copiarla o a descargarla.",
      en: "The backup is cut short or damaged. Copy or download it again.",
    });
  }
  if (!v.is(HeaderSchema, document)) throw notABackup();
  try {
    // Only the decoder can tell a U+FFFD that the student typed from one that it made.
    if (text.includes("\uFFFD")) new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal({
      es: "La copia de seguridad se volvió a guardar con otra codificación y se perderían los acentos. Usa el archivo original o guárdala como UTF-8.",
      en: "The backup was saved again in another encoding, and accents would be lost. Use the original file, or save it as UTF-8.",
    });
  }
  return document;
}

export function checkBackupSize(bytes: number): void {
  if (bytes <= MAX_BACKUP_BYTES) return;
  throw new Refusal({
    es: "El archivo es demasiado grande: una copia de seguridad puede ocupar 500 MB como máximo.",
    en: "The file is too big: a backup can be at most 500 MB.",
  });
}

/** Throws a `Refusal` that names the cause. */
export function decodeBackup(bytes: Uint8Array): Backup {
  if (bytes.length === 0) {
    throw new Refusal({ es: "El archivo está vacío.", en: "The file is empty." });
  }
  checkBackupSize(bytes.length);
  const document = parse(bytes);
  if (v.parse(HeaderSchema, document).version > BACKUP_VERSION) {
    throw new Refusal({
      es: "Esta copia de seguridad viene de una versión más nueva de Recreo. Actualiza la página y vuelve a intentarlo.",
      en: "This backup comes from a newer release of Recreo. Update the page and try again.",
    });
  }
  const parsed = v.safeParse(BackupSchema, document, { abortEarly: true });
  if (!parsed.success) {
    const path = shortName(v.getDotPath(parsed.issues[0]) ?? "");
    throw new Refusal({
      es: `La copia de seguridad está dañada en «${path}». No se ha cambiado nada.`,
      en: `The backup is damaged at “${path}”. Nothing has been changed.`,
    });
  }
  const { projects, progress, labRuns, gameData, shelves, damaged } = parsed.output;
  for (const { project } of projects) {
    [...Object.keys(project.files), ...Object.keys(project.assets)].forEach(checkInside);
  }
  return { projects, progress, labRuns, gameData, shelves, damaged };
}
