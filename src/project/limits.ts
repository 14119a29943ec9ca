import { normalizePath } from "./paths.ts";
import type { Assets, Files } from "./project.ts";
import { Refusal } from "./refusal.ts";

export const MEGABYTE = 1024 * 1024;
export const MAX_SOURCE_BYTES = MEGABYTE;
export const MAX_FILES = 200;
export const MAX_PROJECT_BYTES = 25 * MEGABYTE;
export const MAX_PATH_LENGTH = 200;

/** A name as a message shows it: short, and on one line. */
export function shortName(name: string): string {
  const visible = name.slice(0, 80).replace(/\p{Cc}/gu, "\uFFFD");
  return name.length > 80 ? `${visible}…` : visible;
}

export function checkFileCount(count: number): void {
  if (count <= MAX_FILES) return;
  throw new Refusal({
    es: `Son ${count} archivos, y un proyecto puede tener ${MAX_FILES} como máximo.`,
    en: `That makes ${count} files, and a project can have at most ${MAX_FILES}.`,
  });
}

export function checkSourceSize(path: string, bytes: number): void {
  if (bytes <= MAX_SOURCE_BYTES) return;
  throw new Refusal({
    es: `«${shortName(path)}» es demasiado grande: un archivo de código puede ocupar 1 MB como máximo.`,
    en: `“${shortName(path)}” is too big: a source file can be at most 1 MB.`,
  });
}

export function checkProjectSize(bytes: number): void {
  if (bytes <= MAX_PROJECT_BYTES) return;
  throw new Refusal({
    es: "El proyecto es demasiado grande: puede ocupar 25 MB como máximo, sin comprimir y con sus imágenes y sonidos.",
    en: "The project is too big: it can be at most 25 MB unpacked, pictures and sounds included.",
  });
}

/** Source counts as UTF-8. Assets count towards the number of files. */
export function checkLimits({ files, assets }: { files: Files; assets: Assets }): void {
  checkFileCount(Object.keys(files).length + Object.keys(assets).length);
  let total = Object.values(assets).reduce((sum, asset) => sum + asset.length, 0);
  for (const [path, text] of Object.entries(files)) {
    const bytes =
      text.length > MAX_SOURCE_BYTES ? text.length : new TextEncoder().encode(text).length;
    checkSourceSize(path, bytes);
    total += bytes;
  }
  checkProjectSize(total);
}

/** Gives the path in its normal form, or refuses one that points outside the project. */
export function checkInside(path: string): string {
  const normal = normalizePath(path);
  if (normal !== null && !/^([/\\]|[a-z]:[/\\])/i.test(path)) return normal;
  throw new Refusal({
    es: `«${shortName(path)}» apunta fuera del proyecto. Una ruta no puede empezar por «/», por «..» ni por una unidad.`,
    en: `“${shortName(path)}” points outside the project. A path cannot start with “/”, “..” or a drive.`,
  });
}

/** For a name that a user types or a zip carries. Gives the path to store it under. */
export function checkPath(path: string): string {
  const normal = checkInside(path);
  const shown = shortName(path);
  if (normal.trim() === "" || /[/\\]$/.test(path)) {
    throw new Refusal({ es: "Falta el nombre del archivo.", en: "The file needs a name." });
  }
  if (normal.length > MAX_PATH_LENGTH) {
    throw new Refusal({
      es: `El nombre «${shown}» es demasiado largo: puede tener ${MAX_PATH_LENGTH} caracteres como máximo.`,
      en: `The name “${shown}” is too long: it can have at most ${MAX_PATH_LENGTH} characters.`,
    });
  }
  // Windows could not unpack the project's zip.
  if (/[<>:"|?*\p{Cc}\p{Cs}]/u.test(normal)) {
    throw new Refusal({
      es: `El nombre «${shown}» no vale: no puede llevar < > : " | ? * ni caracteres invisibles.`,
      en: `The name “${shown}” will not do: it cannot have < > : " | ? * or invisible characters.`,
    });
  }
  // Paths are the keys of plain objects.
  if (normal in Object.prototype || /(^|\/)__proto__(\/|$)|^prototype$/.test(normal)) {
    throw new Refusal({
      es: `El nombre «${shown}» está reservado. Elige otro.`,
      en: `The name “${shown}” is reserved. Choose another.`,
    });
  }
  return normal;
}
