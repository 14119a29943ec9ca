// The games, exercises and attempts, found by their folders.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { applyPatch } from "diff";
import type { Exercise, Template } from "../../../templates/template.ts";

const ROOT = new URL("../../../", import.meta.url);

const read = (path: string) => readFileSync(new URL(path, ROOT), "utf8");

export const exists = (path: string) => existsSync(new URL(path, ROOT));

const list = (folder: string) => (exists(folder) ? readdirSync(new URL(folder, ROOT)).sort() : []);

const modules = import.meta.glob([
  "../../../templates/*/template.ts",
  "../../../templates/*/exercises/*/exercise.ts",
]);
const scripts = import.meta.glob(
  ["../../../templates/*/bot.ts", "../../../templates/*/exercises/*/check.ts"],
  { query: "?script" },
);

async function load<Value>(loaders: typeof modules, path: string) {
  const loader = loaders[`../../../templates/${path}`];
  if (!loader) throw new Error(`templates/${path} does not exist.`);
  return ((await loader()) as { default: Value }).default;
}

export const games = () => list("templates").filter((id) => exists(`templates/${id}/template.ts`));

export const exercisesOf = (game: string) => list(`templates/${game}/exercises`);

export const templateOf = (game: string) => load<Template>(modules, `${game}/template.ts`);

export const exerciseOf = (game: string, exercise: string) =>
  load<Exercise>(modules, `${game}/exercises/${exercise}/exercise.ts`);

export const botScript = (game: string) => load<string>(scripts, `${game}/bot.ts`);

export const checkScript = (game: string, exercise: string) =>
  load<string>(scripts, `${game}/exercises/${exercise}/check.ts`);

export const starter = (game: string) => read(`templates/${game}/main.ts`);

function applied(base: string, path: string) {
  const source = applyPatch(base, read(path));
  if (source === false) throw new Error(`${path} does not apply to the code that it starts from.`);
  if (source === base) throw new Error(`${path} changes nothing.`);
  return source;
}

/** The code that an exercise begins with: the starter, with its `start.patch` if it has one. */
export function startOf(game: string, exercise: string) {
  const path = `templates/${game}/exercises/${exercise}/start.patch`;
  return exists(path) ? applied(starter(game), path) : starter(game);
}

/** A solution or an attempt, applied. `path` is from the root of the repository. */
export const patched = (game: string, path: string) =>
  applied(startOf(game, path.split("/").at(-2) ?? ""), path);

/** The starter with the solution of a step. Steps count from 0. */
export const solution = (game: string, exercise: string, step: number) =>
  patched(game, `templates/${game}/exercises/${exercise}/solution-${step + 1}.patch`);

export const allFeaturesPath = (game: string) =>
  `tests/content/attempts/${game}/all-features.patch`;

/** An exercise's attempt files. `kind` is undefined for a file that is not named as one. */
export function attemptsOf(game: string, exercise: string) {
  const folder = `tests/content/attempts/${game}/${exercise}`;
  return list(folder).map((file) => {
    const [, step, kind, name] = /^(\d+)\.(pass|fail)\.(.+)\.patch$/.exec(file) ?? [];
    const path = `${folder}/${file}`;
    const expected = /^Expect: *(\S.*)/.exec(read(path))?.[1]?.trim();
    return { path, step: Number(step) - 1, kind, name, expected };
  });
}
