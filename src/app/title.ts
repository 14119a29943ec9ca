import { findTemplate } from "../catalog/games.ts";
import type { Project } from "../project/project.ts";
import { t } from "../ui/language.ts";

export function titleOf(project: Pick<Project, "name" | "template">): string {
  return project.name || t(findTemplate(project.template)?.title ?? { es: "Juego", en: "Game" });
}
