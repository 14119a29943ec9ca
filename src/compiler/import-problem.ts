import { addressFrom } from "../project/page.ts";
import { isSourcePath } from "../project/paths.ts";
import type { Problem } from "../project/problem.ts";
import type { Files } from "../project/project.ts";
import { listNames } from "./names.ts";

const NO_WORKERS = {
  es: "Recreo no compila workers. Importa el archivo sin ?worker y llama a sus funciones.",
  en: "Recreo does not build workers. Import the file without ?worker, and call its functions.",
};

/** An import that leads nowhere, with what can be imported instead. */
export function importProblem(specifier: string, importer: string, files: Files): Problem {
  const message = `Could not resolve "${specifier}"`;
  if (/[?&]\w*worker\b/.test(specifier)) return { kind: "build", message, explanation: NO_WORKERS };
  const others = Object.keys(files).filter((path) => path !== importer && isSourcePath(path));
  const own =
    others.length > 0 ? `: ${listNames(others.map((p) => addressFrom(importer, p)))}` : "";
  return {
    kind: "build",
    message,
    explanation: {
      es: `No se puede importar "${specifier}". Aquí puedes importar "kaplay", "kaplay/global", el kit "../common", y las imágenes, los sonidos, los datos, los estilos y el código de tu proyecto${own}.`,
      en: `"${specifier}" cannot be imported. Here you can import "kaplay", "kaplay/global", the kit "../common" and your project's own pictures, sounds, data, styles and code${own}.`,
    },
  };
}
