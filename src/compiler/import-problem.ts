import { isSourcePath, mediaTypeOf } from "../project/paths.ts";
import type { Problem } from "../project/problem.ts";
import type { Files } from "../project/project.ts";
import { listNames } from "./names.ts";

/** How the file `importer` would import the file `path`. */
function specifierFor(path: string, importer: string): string {
  const from = importer.split("/").slice(0, -1);
  const to = path.split("/");
  while (from.length > 0 && from[0] === to[0]) {
    from.shift();
    to.shift();
  }
  return ("../".repeat(from.length) || "./") + to.join("/");
}

/** An import that leads nowhere, with what can be imported instead. */
export function importProblem(specifier: string, importer: string, files: Files): Problem {
  const others = Object.keys(files).filter((path) => path !== importer && isSourcePath(path));
  const own =
    others.length > 0 ? `: ${listNames(others.map((p) => specifierFor(p, importer)))}` : "";
  const isAsset = mediaTypeOf(specifier.replace(/[?#].*/, "")) !== undefined;
  const loading = {
    es: " Las imágenes, los sonidos y los datos se cargan con loadSprite, loadSound o loadJSON.",
    en: " Pictures, sounds and data are loaded with loadSprite, loadSound or loadJSON.",
  };
  return {
    kind: "build",
    message: `Could not resolve "${specifier}"`,
    explanation: {
      es: `No se puede importar "${specifier}". Aquí puedes importar "kaplay", "kaplay/global", el kit "../common" y los archivos de código de tu proyecto${own}.${isAsset ? loading.es : ""}`,
      en: `"${specifier}" cannot be imported. Here you can import "kaplay", "kaplay/global", the kit "../common" and your project's own code files${own}.${isAsset ? loading.en : ""}`,
    },
  };
}
