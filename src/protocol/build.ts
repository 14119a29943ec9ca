import type { Constant, Literal } from "../project/constants.ts";
import type { Language } from "../project/language.ts";
import type { Problem } from "../project/problem.ts";
import type { Assets } from "../project/project.ts";

export type { Constant, Literal };

export interface Build {
  /** For `startProgram`: the bundle with the loop guard and the tunable reads. */
  code: string;
  /** Source map, as JSON, from `code` to the project's files. */
  map: string;
  /** The program asks for each of these by its index, every time that it reads one. */
  constants: Constant[];
}

export type CompileResult = { ok: true; build: Build } | { ok: false; problems: Problem[] };

/** All that a frame or a simulation needs to run a game. */
export interface Program {
  code: string;
  /** The value of each of the build's constants. */
  values: Literal[];
  assets: Assets;
  language: Language;
}

export function programOf(build: Build, assets: Assets, language: Language): Program {
  const values = build.constants.map((constant) => constant.value);
  return { code: build.code, values, assets, language };
}
