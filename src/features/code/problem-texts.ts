import { project } from "../../app/open-project.ts";
import type { Problem } from "../../project/problem.ts";
import { t } from "../../ui/language.ts";

export function whereText({ place }: Problem): string {
  if (place === undefined) return "";
  const alone = Object.keys(project.value?.files ?? {}).length === 1;
  return alone
    ? t({ es: `Línea ${place.line}`, en: `Line ${place.line}` })
    : `${place.file}:${place.line}`;
}

export function countText({ length }: Problem[]): string {
  return t({
    es: length === 1 ? "1 problema" : `${length} problemas`,
    en: length === 1 ? "1 problem" : `${length} problems`,
  });
}
