import type { Assets } from "./project.ts";

/** Resolves `.` and `..` and drops empty parts. Null when the path climbs out of the project. */
export function normalizePath(path: string): string | null {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") {
      if (parts.pop() === undefined) return null;
    } else if (part !== "" && part !== ".") {
      parts.push(part);
    }
  }
  return parts.join("/").normalize("NFC");
}

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** What `import.meta.url` has before a file's path. */
export const FILE_ORIGIN = "file:///";

/** A path as the address that a browser would ask for, from the root of the site. */
export function addressOf(path: string): string {
  return `/${path.split("/").map(encodeURIComponent).join("/")}`;
}

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** The path of the asset that game code means by `address`, such as `/sprites/cat.png`. */
export function findAsset(assets: Assets, address: string): string | undefined {
  const paths = Object.keys(assets);
  for (const spelling of [address, decoded(address.replace(/[?#].*/, ""))]) {
    // As in a browser, `..` at the root stays at the root.
    const wanted = normalizePath(spelling.replace(/^(file:)?(\.{0,2}\/)+/, ""));
    if (wanted === null) continue;
    // Vite serves `public/` at the root, and Windows and macOS ignore case.
    const candidates = [wanted, `public/${wanted}`];
    const found =
      candidates.find((candidate) => paths.includes(candidate)) ??
      paths.find((path) => candidates.some((c) => c.toLowerCase() === path.toLowerCase()));
    if (found !== undefined) return found;
  }
  return undefined;
}

const MEDIA_TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  avif: "image/avif",
  bmp: "image/bmp",
  svg: "image/svg+xml",
  mp3: "audio/mpeg",
  wav: "audio/wav",
  ogg: "audio/ogg",
  m4a: "audio/mp4",
  flac: "audio/flac",
  aac: "audio/aac",
  opus: "audio/ogg",
  ttf: "font/ttf",
  otf: "font/otf",
  woff: "font/woff",
  woff2: "font/woff2",
  json: "application/json",
  // The maps of Tiled and LDtk.
  tmj: "application/json",
  tsj: "application/json",
  ldtk: "application/json",
  tmx: "text/plain",
  xml: "text/plain",
  csv: "text/plain",
  txt: "text/plain",
  frag: "text/plain",
  vert: "text/plain",
  glsl: "text/plain",
};

/** Undefined for a file that is not an asset. */
export function mediaTypeOf(path: string): string | undefined {
  const extension = extensionOf(path);
  return Object.hasOwn(MEDIA_TYPES, extension) ? MEDIA_TYPES[extension] : undefined;
}

export function isSourcePath(path: string): boolean {
  return ["ts", "js", "mts", "mjs"].includes(extensionOf(path));
}

export function isPagePath(path: string): boolean {
  return ["html", "htm"].includes(extensionOf(path));
}

export function isStylePath(path: string): boolean {
  return extensionOf(path) === "css";
}
