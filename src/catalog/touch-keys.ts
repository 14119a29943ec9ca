// Decides whether a game gets on-screen buttons for its keys, before their script is fetched.

import type { Language } from "../project/language.ts";
import type { Files, Project } from "../project/project.ts";
import type { TouchKeys } from "../protocol/touch-keys.ts";
import { findTemplate, starterOf } from "./games.ts";

function linesWith(files: Files, pattern: RegExp): string[] {
  return Object.values(files)
    .flatMap((source) => source.split("\n"))
    .filter((line) => pattern.test(line) && !/^\s*(\/\/|\/?\*)/.test(line));
}

const keyLines = (files: Files): string[] =>
  linesWith(files, /\b(on|is)(Key|Button)(Down|Press|Release)|\bkeyboard(Code)?\s*:/);

/** A game that has `touchControls` has chosen its own buttons. */
export function needsTouchKeys(files: Files): boolean {
  return keyLines(files).length > 0 && linesWith(files, /\btouchControls\s*\(/).length === 0;
}

export const coveredKeys = (template: string): string[] =>
  findTemplate(template)?.keysByTouch ?? [];

/** Undefined where there would be no button. A script that cannot be fetched stops no game. */
export async function touchKeysFor(
  project: Project,
  language: Language,
): Promise<TouchKeys | undefined> {
  const { files, template } = project;
  if (!matchMedia("(pointer: coarse)").matches || !needsTouchKeys(files)) return undefined;
  const covered = coveredKeys(template);
  try {
    const starter = covered.length > 0 ? await starterOf(project, language) : undefined;
    const known = keyLines(starter?.project.files ?? {});
    if (keyLines(files).every((line) => known.includes(line))) return undefined;
    return { script: (await import("../runtime/touch-keys/main.ts?script")).default, covered };
  } catch {
    return undefined;
  }
}
