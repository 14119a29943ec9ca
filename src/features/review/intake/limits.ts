// How much the review reads: of each file, and of all that is added at one time.

import { MEGABYTE } from "../../../project/limits.ts";
import { Refusal } from "../../../project/refusal.ts";
import { MAX_ZIP_ENTRIES } from "../../../formats/zip/unzip.ts";

/** For each file, in megabytes. A document counts as its text, and a Recreo file as its code. */
const MAX_TEXT = 10;
const MAX_MAIL = 40;
const MAX_ZIP = 250;
const MAX_LINKS = 2000;
/** A mail that carries a platform's zip, which holds a student's zip. */
const MAX_DEPTH = 3;

const ALONE = { es: "Añádelo por separado.", en: "Add it by itself." };

const TOTALS = {
  text: { most: 30 * MEGABYTE, es: "30 MB de texto", en: "30 MB of text" },
  bytes: { most: 500 * MEGABYTE, es: "500 MB sin comprimir", en: "500 MB unpacked" },
  rows: { most: 5000, es: "5000 archivos y enlaces", en: "5,000 files and links" },
  listed: { most: MAX_ZIP_ENTRIES, es: "50 000 nombres de archivo", en: "50,000 file names" },
};

/** What is left to spend on the files that are added at one time. */
export type Spend = (total: keyof typeof TOTALS, amount: number) => void;

export function createBudget(): Spend {
  const spent = { text: 0, bytes: 0, rows: 0, listed: 0 };
  return (total, amount) => {
    const { most, es, en } = TOTALS[total];
    if (spent[total] + amount > most) {
      throw new Refusal({
        es: `No se leyó: la revisión lee como máximo ${es} de una vez. ${ALONE.es}`,
        en: `Not read: the review reads at most ${en} at one time. ${ALONE.en}`,
      });
    }
    spent[total] += amount;
  };
}

export function checkTextSize(size: number): void {
  if (size <= MAX_TEXT * MEGABYTE) return;
  const megabytes = Math.ceil(size / MEGABYTE);
  throw new Refusal({
    es: `Es demasiado grande: ocupa ${megabytes} MB, y la revisión lee como máximo ${MAX_TEXT} MB de texto de cada archivo. Si lleva enlaces, pega solo esa parte.`,
    en: `It is too big: it takes ${megabytes} MB, and the review reads at most ${MAX_TEXT} MB of text from each file. If it has links in it, paste only that part.`,
  });
}

export function checkMailSize(size: number): void {
  if (size <= MAX_MAIL * MEGABYTE) return;
  throw new Refusal({
    es: `El correo es demasiado grande: la revisión lee como máximo ${MAX_MAIL} MB de cada uno. Guarda sus adjuntos y añádelos.`,
    en: `The mail is too big: the review reads at most ${MAX_MAIL} MB of each one. Save its attachments and add those.`,
  });
}

export function checkZipSize(size: number): void {
  if (size <= MAX_ZIP * MEGABYTE) return;
  throw new Refusal({
    es: `El zip es demasiado grande: la revisión lee como máximo ${MAX_ZIP} MB de cada uno. Descomprímelo y añade su carpeta.`,
    en: `The zip is too big: the review reads at most ${MAX_ZIP} MB of each one. Unzip it and add its folder.`,
  });
}

export function checkLinkCount(count: number): void {
  if (count <= MAX_LINKS) return;
  throw new Refusal({
    es: `Son ${count} enlaces, y la revisión lee como máximo ${MAX_LINKS} de cada texto. Añádelos por partes.`,
    en: `That makes ${count} links, and the review reads at most ${MAX_LINKS} from each text. Add them in parts.`,
  });
}

/** `depth` counts the zips and mails around one that is about to be opened. */
export function checkDepth(depth: number): void {
  if (depth < MAX_DEPTH) return;
  throw new Refusal({
    es: `No se abrió: la revisión entra como máximo en ${MAX_DEPTH} zips o correos, uno dentro de otro. ${ALONE.es}`,
    en: `Not opened: the review goes into at most ${MAX_DEPTH} zips or mails, one inside another. ${ALONE.en}`,
  });
}
