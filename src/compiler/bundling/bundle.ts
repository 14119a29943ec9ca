// The game's modules and styles, as Vite would put them together.

import type { Loader, OnLoadResult, OnResolveArgs, OnResolveResult } from "esbuild";
import { fileAt, resolveImport, type ImportTarget } from "../../project/imports.ts";
import { scriptsOf, styleSheetsOf, type Loaded } from "../../project/page.ts";
import {
  addressOf,
  decoded,
  extensionOf,
  folderOf,
  isSourcePath,
  isStylePath,
  normalizePath,
} from "../../project/paths.ts";
import type { Code } from "../../project/project.ts";
import { PAGE_HOST } from "../../protocol/page-host.ts";
import { nestingProblem } from "./nesting.ts";
import {
  BARE,
  BUILT_IN,
  runEsbuild,
  UNRESOLVED,
  type Esbuild,
  type Failed,
  type Output,
} from "./run-esbuild.ts";
import { fileOf, inPlace, moduleOf, PROJECT } from "./sources.ts";
import { withoutViteSyntax, type Mode } from "./vite-syntax.ts";

export interface Bundle extends Output {
  /** The project's source files that are in it. */
  reached: string[];
}

export interface Bundling {
  esbuild: Esbuild;
  /** The source of `templates/common.ts`. */
  kit: string;
  mode: Mode;
  /** The game's own page, if it has one. */
  page: string | undefined;
}

type Module = { namespace: string; path: string };
type Contents = { contents: string; loader: Loader };

/** Leads the specifiers in generated code. No path has it. */
const GENERATED = "generated|";
// `kaplay` is left unbound here, so esbuild renames any variable that would hide it.
const ENGINE = `const kaplayEngine = kaplay;
export { kaplayEngine as default, kaplayEngine as kaplay, kaplayEngine as kaboom };`;

function loaderOf(file: string): Loader {
  if (isStylePath(file)) return /\.module\.css$/i.test(file) ? "local-css" : "css";
  if (extensionOf(file) === "json") return "json";
  return extensionOf(file).endsWith("js") ? "js" : "ts";
}

function assetModule({ path, as }: ImportTarget & { kind: "asset" }, { files }: Code): string {
  const address = JSON.stringify(addressOf(path));
  if (as === "url") return `export default ${address};`;
  if (Object.hasOwn(files, path)) return `export default ${JSON.stringify(files[path])};`;
  const text = `${PAGE_HOST}.read(${JSON.stringify(path)})`;
  // As CommonJS, since the names that it exports are not known until it is read.
  return as === "json" ? `module.exports = JSON.parse(${text});` : `export default ${text};`;
}

/** The address of a style sheet's picture or font, from the root. */
function rooted(address: string, sheet: string): string {
  if (/^(?:\w+:|[/#])/.test(address)) return address;
  const path = normalizePath(folderOf(sheet) + decoded(address.replace(/[?#].*/s, "")));
  return path === null ? address : addressOf(path);
}

/** One ES module, in which `kaplay` is a free variable, and one style sheet. */
export async function bundle(code: Code, bundling: Bundling): Promise<Bundle | Failed> {
  const { entry, files } = code;
  const { esbuild, kit, mode, page } = bundling;
  const reached: string[] = [];
  /** All that is not one whole file, by path. */
  const texts = new Map<string, Contents>();
  const generated: Module[] = [];

  function builtIn(path: string, contents: string, loader: Loader = "ts"): Module {
    texts.set(path, { contents, loader });
    return { namespace: BUILT_IN, path };
  }

  const specifierOf = (module: Module): string => GENERATED + (generated.push(module) - 1);

  function generate(contents: string, loader: Loader = "js"): string {
    // Named by its text, so that the build does not depend on the order in which files load.
    const hash = [...contents].reduce((sum, it) => (Math.imul(sum, 31) + it.charCodeAt(0)) | 0, 0);
    return specifierOf(builtIn(`generated${hash >>> 0}-${contents.length}`, contents, loader));
  }

  function pageEntry(page: string): Module {
    function specifiersFor(loaded: Loaded, loader: Loader): string[] {
      if (loaded.from === "file") return [specifierOf(moduleOf(loaded.path))];
      if (loaded.from !== "page") return [];
      const module = moduleOf(page, loaded.start);
      texts.set(module.path, { contents: inPlace(files[page] ?? "", loaded), loader });
      return [specifierOf(module)];
    }
    const sheets = styleSheetsOf(page, files).flatMap((sheet) => {
      const media = sheet.tag.attributes.media?.value ?? "";
      return specifiersFor(sheet, "css").map((specifier) => `@import "${specifier}" ${media};`);
    });
    const modules = scriptsOf(page, files).filter(({ isModule }) => isModule);
    const imports = modules.flatMap((script) => {
      const exposes = mode === "development" && script.from === "file" && script.path === entry;
      const verb = exposes ? "export * from" : "import";
      return specifiersFor(script, "js").map((specifier) => `${verb} "${specifier}";`);
    });
    const styles = generate(sheets.join("\n"), "css");
    return builtIn("page", [`import "${styles}";`, ...imports].join("\n"));
  }

  function resolve({ kind, path, importer, namespace }: OnResolveArgs): OnResolveResult {
    if (kind === "entry-point") return page === undefined ? moduleOf(entry) : pageEntry(page);
    const made = path.startsWith(GENERATED) && generated[Number(path.slice(GENERATED.length))];
    if (made) return made;
    const from = fileOf(`${namespace}:${importer}`) ?? "";
    if (kind === "url-token") return { path: rooted(path, from), external: true };
    if (kind === "import-rule" || kind === "composes-from") {
      const sheet = fileAt(path, from, files);
      // As in a browser, a sheet that cannot be had stops nothing.
      return sheet && isStylePath(sheet) ? moduleOf(sheet) : builtIn("no-styles", "", "css");
    }
    const target = resolveImport(path, from, files);
    if (target === null) return { errors: [{ text: UNRESOLVED, detail: path }] };
    if (target.kind === "file") return moduleOf(target.path);
    if (target.kind === "asset") {
      return builtIn(`${target.as}:${target.path}`, assetModule(target, code), "js");
    }
    const library = { engine: ENGINE, "engine-globals": "export {};", kit };
    return builtIn(target.kind, library[target.kind]);
  }

  function load({ namespace, path }: Module): OnLoadResult | undefined {
    const file = fileOf(`${namespace}:${path}`);
    if (file === undefined) return texts.get(path);
    const whole = { contents: files[file] ?? "", loader: loaderOf(file) };
    const { contents, loader } = texts.get(path) ?? whole;
    const tooDeep = loader.endsWith("css") ? undefined : nestingProblem(file, contents);
    if (tooDeep !== undefined) return { errors: [{ text: tooDeep.message, detail: tooDeep }] };
    if (loader !== "js" && loader !== "ts") return { contents, loader };
    if (isSourcePath(file)) reached.push(file);
    return { contents: withoutViteSyntax(file, contents, { files, mode, generate }), loader };
  }

  const output = await runEsbuild(esbuild, files, {
    entryPoints: ["game"],
    bundle: true,
    format: "esm",
    ...(mode === "development" && BARE),
    plugins: [
      {
        name: PROJECT,
        setup(build) {
          build.onResolve({ filter: /^/ }, resolve);
          build.onLoad({ filter: /^/ }, load);
        },
      },
    ],
  });
  return output.ok ? { ...output, reached } : output;
}
