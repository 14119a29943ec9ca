import { tagsIn } from "../project/html.ts";
import { resolveImport } from "../project/imports.ts";
import { folderOf, isPagePath, isSourcePath, isStylePath } from "../project/paths.ts";
import { decoded, normalizePath } from "../project/paths.ts";
import type { Files } from "../project/project.ts";
import { addressesIn, specifiersIn } from "../project/source-scan.ts";

export interface AssetImport {
  /** From the project's root. There may be no such asset. */
  path: string;
  as: "url" | "text" | "json";
}

function styleAssets(file: string, css: string): AssetImport[] {
  return addressesIn(css).flatMap((address) => {
    const relative = decoded(address.trim().replace(/[?#].*/s, ""));
    const path = /^(?:\w+:|\/|$)/.test(relative) ? null : normalizePath(folderOf(file) + relative);
    return path === null ? [] : [{ path, as: "url" }];
  });
}

/** Each use of an asset that names it from a file's own folder, and not from the site's. */
export function assetImports(files: Files): AssetImport[] {
  return Object.entries(files).flatMap(([file, text]) => {
    if (isStylePath(file)) return styleAssets(file, text);
    if (isPagePath(file)) {
      const styles = tagsIn(text).filter(({ name }) => name === "style");
      return styles.flatMap(({ content }) => styleAssets(file, content?.text ?? ""));
    }
    return specifiersIn(isSourcePath(file) ? text : "").flatMap((specifier) => {
      const target = resolveImport(specifier, file, files);
      return target?.kind === "asset" ? [target] : [];
    });
  });
}

/** Tells which assets have to keep their place beside the code. */
export function besideCode(files: Files): (path: string) => boolean {
  const imported = new Set(assetImports(files).map(({ path }) => path.toLowerCase()));
  // The name may be worked out as the game runs, so any asset could be meant.
  const computes = Object.values(files).some((text) => /import\.meta\.(?:url|glob)/.test(text));
  return (path) => !path.startsWith("public/") && (computes || imported.has(path.toLowerCase()));
}
