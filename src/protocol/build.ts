import type { Constant, Literal } from "../project/constants.ts";
import type { Language } from "../project/language.ts";
import type { Place, Problem } from "../project/problem.ts";
import type { Assets } from "../project/project.ts";
import type { GuardedSite } from "./compiled.ts";

export type { Constant, Literal };

export interface Build {
  /** For `startProgram`: the bundle with the loop guard and the tunable reads. */
  code: string;
  /** Source map, as JSON, from `code` to the project's files. */
  map: string;
  /** The program asks for each of these by its index, every time that it reads one. */
  constants: Constant[];
  /** The loops that `code` guards. Apart from it, so that a moved line leaves it the same. */
  sites: GuardedSite[];
  /** The other top-level variables, in the order in which the program exposes them. */
  variables: Variable[];
}

export interface Variable extends Place {
  name: string;
  /** It is not a `const`. */
  changes: boolean;
}

export type CompileResult = { ok: true; build: Build } | { ok: false; problems: Problem[] };

/** All that a frame or a simulation needs to run a game. */
export interface Program {
  code: string;
  /** The value of each of the build's constants. */
  values: Literal[];
  /** What a recording calls each of them. */
  constants: string[];
  sites: GuardedSite[];
  assets: Assets;
  language: Language;
}

export const keyOf = ({ file, name }: Constant): string => `${file}:${name}`;

export function programOf(build: Build, assets: Assets, language: Language): Program {
  const values = build.constants.map((constant) => constant.value);
  const constants = build.constants.map(keyOf);
  return { code: build.code, values, constants, sites: build.sites, assets, language };
}
