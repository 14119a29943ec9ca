// Takes an exercise out of what a teacher pastes or chooses, and says what it is if it is not one.

import { Refusal } from "../../project/refusal.ts";
import type { Entry } from "../entry.ts";
import { importFiles } from "../import/files.ts";
import { decodeLink, findLinks } from "../link/link.ts";
import type { Shared } from "../shared.ts";
import type { OwnExercise } from "./exercise.ts";

function exerciseOf(shared: Shared | undefined): OwnExercise {
  if (shared?.kind === "exercise") return shared.exercise;
  throw new Refusal(
    shared?.kind === "game"
      ? {
          es: "Eso es un juego, no un ejercicio. Ábrelo desde la página de inicio, y podrás elegirlo en «Empezar a partir de».",
          en: "That is a game, not an exercise. Open it from the front page, and you can then choose it under “Start from”.",
        }
      : {
          es: "Eso no es un ejercicio. Usa el enlace o el archivo que se obtiene al compartirlo.",
          en: "That is not an exercise. Use the link or the file that sharing one gives.",
        },
  );
}

export async function exerciseInText(text: string): Promise<OwnExercise> {
  const [link, another] = findLinks(text);
  if (another !== undefined) {
    throw new Refusal({
      es: "Ahí hay varios enlaces. Añádelos de uno en uno.",
      en: "That holds several links. Add them one at a time.",
    });
  }
  return exerciseOf(link === undefined ? undefined : await decodeLink(link));
}

export async function exerciseInFiles(entries: Entry[]): Promise<OwnExercise> {
  const found = await importFiles(entries);
  if ("links" in found) return exerciseInText(found.links);
  return exerciseOf("shared" in found ? found.shared : undefined);
}
