import type * as TS from "typescript";
import ts from "typescript";
import { isEngineCopy, resolveImport } from "../../project/imports.ts";
import { extensionOf, isSourcePath, isStylePath } from "../../project/paths.ts";
import type { Files } from "../../project/project.ts";
import { DATA_IMPORT, ENGINE, GLOBALS, KABOOM, KIT, LIBRARIES } from "./libraries.ts";
import { STYLES_IMPORT, TEXT_IMPORT, TYPE_NAMES, TYPESCRIPT_FOLDER, VITE } from "./libraries.ts";

export { ts };

/**
 * As in templates/tsconfig.json, but that no type has to be written, and JavaScript is allowed.
 * A type may be imported without `type`, as the compiler and Vite both let it.
 */
export const COMPILER_OPTIONS: TS.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"],
  types: [],
  strict: false,
  noUncheckedIndexedAccess: false,
  noImplicitOverride: false,
  noFallthroughCasesInSwitch: true,
  verbatimModuleSyntax: false,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
  allowJs: true,
};

const PROJECT = "/project/";

/** TypeScript knows a file by its extension, in lower case only. */
export function nameOf(path: string): string {
  const extension = `.${extensionOf(path)}`;
  return PROJECT + path + (path.endsWith(extension) ? "" : extension);
}

/** The project's files, as TypeScript's language service sees them. */
export class Program {
  readonly service: TS.LanguageService;
  private readonly files = new Map<string, { path: string; text: string; version: number }>();
  /** Also those that are not code. */
  readonly texts: Files = {};
  private version = 0;

  constructor() {
    const read = (name: string): string | undefined => this.textOf(name);
    this.service = ts.createLanguageService({
      getCompilationSettings: () => COMPILER_OPTIONS,
      getProjectVersion: () => String(this.version),
      getScriptFileNames: () => [TYPE_NAMES, KABOOM, VITE, ...this.paths().map(nameOf)],
      getScriptVersion: (name) => String(this.files.get(name)?.version ?? 0),
      getScriptSnapshot(name) {
        const text = read(name);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => `${TYPESCRIPT_FOLDER}lib.es2023.d.ts`,
      getNewLine: () => "\n",
      useCaseSensitiveFileNames: () => true,
      readFile: read,
      fileExists: (name) => read(name) !== undefined,
      resolveModuleNameLiterals: (literals, importer) =>
        literals.map(({ text }) => {
          const name = this.resolve(text, importer);
          if (name === undefined) return { resolvedModule: undefined };
          const extension = name.endsWith(".d.ts") ? ".d.ts" : `.${extensionOf(name)}`;
          return { resolvedModule: { resolvedFileName: name, extension } };
        }),
      // `/// <reference types="vite/client" />`. Other packages' types are not to be had.
      resolveTypeReferenceDirectiveReferences: (references) =>
        references.map(() => ({
          resolvedTypeReferenceDirective: { primary: true, resolvedFileName: VITE },
        })),
    });
  }

  /** Null removes the file. */
  setFile(path: string, text: string | null): void {
    this.version++;
    if (text === null) delete this.texts[path];
    else this.texts[path] = text;
    const isRead = isSourcePath(path) || extensionOf(path) === "json";
    if (text === null || !isRead || isEngineCopy(path, text)) this.files.delete(nameOf(path));
    else this.files.set(nameOf(path), { path, text, version: this.version });
  }

  /** Of the files that are code. */
  paths(): string[] {
    return [...this.files.values()].map((file) => file.path).filter(isSourcePath);
  }

  /** Undefined for a library. */
  pathOf(name: string): string | undefined {
    return this.files.get(name)?.path;
  }

  textOf(name: string): string | undefined {
    return this.files.get(name)?.text ?? LIBRARIES.get(name);
  }

  private resolve(specifier: string, importer: string): string | undefined {
    // Kaplay's `global.d.ts` imports its neighbour, and nothing else.
    if (importer === GLOBALS) return ENGINE;
    const target = resolveImport(specifier, this.pathOf(importer) ?? "", this.texts);
    if (target === null) return undefined;
    if (target.kind === "asset") return target.as === "json" ? DATA_IMPORT : TEXT_IMPORT;
    if (target.kind === "file")
      return isStylePath(target.path) ? STYLES_IMPORT : nameOf(target.path);
    const engine = this.pathOf(importer) === undefined ? ENGINE : KABOOM;
    return { engine, "engine-globals": GLOBALS, kit: KIT }[target.kind];
  }
}
