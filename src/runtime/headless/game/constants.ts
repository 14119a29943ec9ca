// A program's constants as a check knows them: by name, whatever their file.

import type { Game, StartOptions } from "../../../../templates/play.ts";
import type { Program } from "../../../protocol/build.ts";

const nameIn = (key: string): string => key.slice(key.lastIndexOf(":") + 1);

export function constantsOf({ constants, values }: Program): Game["constants"] {
  return Object.fromEntries(constants.map((key, index) => [nameIn(key), values[index]]));
}

export function withConstants(program: Program, changed: StartOptions["constants"] = {}): Program {
  const wanted = new Map(Object.entries(changed));
  const names = program.constants.map(nameIn);
  return { ...program, values: program.values.map((value, at) => wanted.get(names[at]!) ?? value) };
}
