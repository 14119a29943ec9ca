import type { Localized } from "../project/language.ts";
import type { Project } from "../project/project.ts";
import { notify } from "./notices.ts";
import { project, replaceProject } from "./open-project.ts";

/** Tells of a change to the open project. `revert` takes back that change, and keeps later ones. */
export function offerUndo(text: Localized, revert: (now: Project) => Project): void {
  function run(): void {
    const now = project.peek();
    if (now !== undefined) replaceProject(revert(now), "restore");
  }
  const actions = [{ label: { es: "Deshacer", en: "Undo" }, run }];
  notify({ id: "replaced", tone: "info", aboutProject: true, text, actions });
}

export function tell(text: Localized): void {
  notify({ id: "changed", tone: "info", aboutProject: true, text });
}

export function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}
