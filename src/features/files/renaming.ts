// Names for files and assets, and the edits that keep the code pointing at them.

import { pathsCollide } from "../../app/keeping/undo-change.ts";
import { syntaxOf } from "../../editor/syntax.ts";
import { hasEngineName, resolveImport } from "../../project/imports.ts";
import { checkPath, shortName } from "../../project/limits.ts";
import { withPagesLoading } from "../../project/page.ts";
import { extensionOf, findAsset, isSourcePath, mediaTypeOf } from "../../project/paths.ts";
import { applyEdits, type TextEdit } from "../../project/problem.ts";
import type { Files, Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";

export interface Renamed {
  project: Project;
  /** How many imports or addresses were rewritten. */
  mended: number;
}

/** What is between the quotes of a string. */
export interface Quoted extends TextEdit {
  isImport: boolean;
}

const OTHER_LANGUAGES = ["html", "css", "py", "tsx", "jsx", "cjs", "cts", "md"];
const IMPORTERS = ["ImportDeclaration", "ExportDeclaration", "DynamicImport"];

export function stringsIn(source: string): Quoted[] {
  const found: Quoted[] = [];
  syntaxOf(source).iterate({
    enter({ name, from, to, node }) {
      if (name !== "String" && (name !== "TemplateString" || node.firstChild !== null)) return;
      const isImport = IMPORTERS.includes(node.parent?.name ?? "");
      found.push({ start: from + 1, end: to - 1, text: source.slice(from + 1, to - 1), isImport });
    },
  });
  return found;
}

export function checkFree(path: string, paths: string[]): void {
  const other = paths.find((taken) => pathsCollide(taken, path));
  if (other === undefined) return;
  throw new Refusal({
    es: `Ya existe «${shortName(other)}». Elige otro nombre.`,
    en: `There is already a “${shortName(other)}”. Choose another name.`,
  });
}

/** The path for a source file that is called `typed`. `was` is its present path, if it has one. */
export function sourcePath(typed: string, files: Files, was?: string): string {
  const name = typed.trim();
  const extension = extensionOf(name);
  if (mediaTypeOf(name) !== undefined || OTHER_LANGUAGES.includes(extension)) {
    throw new Refusal({
      es: "Un archivo de código termina en .ts o .js. Las imágenes, los sonidos y los datos se añaden en Recursos.",
      en: "A code file ends in .ts or .js. Pictures, sounds and data are added under Assets.",
    });
  }
  const stem = isSourcePath(name) ? name.slice(0, -extension.length - 1) : name;
  const ending = isSourcePath(name) ? extension : extensionOf(was ?? ".ts");
  const path = checkPath(`${checkPath(stem)}.${ending}`);
  if (hasEngineName(path) || path.includes("#")) {
    throw new Refusal({
      es: `«${shortName(path)}» no se podría importar: no puede llamarse como el motor ni llevar #.`,
      en: `“${shortName(path)}” could not be imported: it cannot be named like the engine or have a #.`,
    });
  }
  checkFree(
    path,
    Object.keys(files).filter((other) => other !== was),
  );
  return path;
}

/** An asset keeps its ending, which says what kind of file it is. */
export function assetPath(typed: string, { assets }: Project, was: string): string {
  const name = checkPath(typed.trim());
  const ending = extensionOf(was);
  if (mediaTypeOf(name) !== undefined && mediaTypeOf(name) !== mediaTypeOf(was)) {
    throw new Refusal({
      es: `El nombre tiene que terminar en .${ending}: cambiarlo no convierte el archivo.`,
      en: `The name has to end in .${ending}: changing that does not convert the file.`,
    });
  }
  const path = mediaTypeOf(name) === undefined ? checkPath(`${name}.${ending}`) : name;
  checkFree(
    path,
    Object.keys(assets).filter((other) => other !== was),
  );
  return path;
}

/** The entry keeps its place among the others. */
function withKey<Value>(
  record: Record<string, Value>,
  from: string,
  to: string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([k, it]) => [k === from ? to : k, it]));
}

/** Gives each string the text that `change` has for it, if any. */
function rewrite(
  project: Project,
  change: (quoted: Quoted, file: string) => string | undefined,
): Renamed {
  let mended = 0;
  const files = Object.entries(project.files).map(([file, source]) => {
    const edits = stringsIn(source).flatMap((quoted) => {
      const text = change(quoted, file);
      if (text === undefined) return [];
      const quote = source.charAt(quoted.start - 1);
      return [{ ...quoted, text: text.replaceAll(quote, `\\${quote}`) }];
    });
    mended += edits.length;
    return [file, applyEdits(source, edits)];
  });
  return { project: { ...project, files: Object.fromEntries(files) }, mended };
}

function unescaped(text: string): string {
  return text.replace(/\\(['"`])/g, "$1");
}

export function relativePath(importer: string, target: string): string {
  const [from, to] = [importer.split("/").slice(0, -1), target.split("/")];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return ("../".repeat(from.length - shared) || "./") + to.slice(shared).join("/");
}

export function moveFile(project: Project, from: string, to: string): Renamed {
  const files = withKey(withPagesLoading(project.files, from, to), from, to);
  const entry = project.entry === from ? to : project.entry;
  return rewrite({ ...project, entry, files }, ({ text, isImport }, file) => {
    if (!isImport) return undefined;
    const specifier = unescaped(text);
    const meant = resolveImport(specifier, file === to ? from : file, project.files);
    if (meant?.kind !== "file") return undefined;
    const target = meant.path === from ? to : meant.path;
    const finds = (candidate: string): boolean => {
      const found = resolveImport(candidate, file, files);
      return found?.kind === "file" && found.path === target;
    };
    if (finds(specifier)) return undefined;
    const full = relativePath(file, target);
    const bare = full.replace(/\.\w+$/, "");
    return !isSourcePath(specifier) && finds(bare) ? bare : full;
  });
}

export function namesAsset({ text, isImport }: Quoted, project: Project, path: string): boolean {
  return !isImport && findAsset(project.assets, unescaped(text)) === path;
}

export function moveAsset(project: Project, from: string, to: string): Renamed {
  const moved = { ...project, assets: withKey(project.assets, from, to) };
  return rewrite(moved, (quoted) => (namesAsset(quoted, project, from) ? to : undefined));
}
