import { scriptsOf, styleSheetsOf } from "../../project/page.ts";
import { isPagePath } from "../../project/paths.ts";
import { placeAt, type Problem } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";

function notLoaded(address: string): Pick<Problem, "message" | "explanation"> {
  const message = `Could not load "${address}"`;
  const explanation = address.includes("//")
    ? {
        es: "Aquí los juegos no pueden usar internet, así que la página sigue sin esto. Si el juego lo necesita, descárgalo y ábrelo junto con el resto; si no, borra la línea.",
        en: "Games cannot use the internet here, so the page goes on without this. If the game needs it, download it and open it with the rest; if not, delete the line.",
      }
    : {
        es: `El proyecto no tiene ningún archivo "${address}", así que la página sigue sin él. Corrige el nombre o borra la línea.`,
        en: `The project has no file "${address}", so the page goes on without it. Mend the name, or delete the line.`,
      };
  return { message, explanation };
}

/** The scripts and styles that a game's own page cannot load. As in a browser, they stop nothing. */
export function pageProblems(files: Files): Problem[] {
  return Object.keys(files)
    .filter(isPagePath)
    .flatMap((page) =>
      [...styleSheetsOf(page, files), ...scriptsOf(page, files)].flatMap((loaded): Problem[] => {
        if (loaded.from !== "nowhere") return [];
        const { src, href } = loaded.tag.attributes;
        const { start, end } = src ?? href ?? loaded.tag;
        const place = placeAt(page, files[page] ?? "", start);
        return [{ kind: "type", place, length: end - start, ...notLoaded(loaded.address) }];
      }),
    );
}
