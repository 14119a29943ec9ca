import { readFileSync } from "node:fs";
import type { OwnExercise } from "../../../src/formats/exercise/exercise.ts";
import { decodeFile } from "../../../src/formats/file/file.ts";

export const COINS_FILE = readFileSync("tests/fixtures/exercises/coins.v1.recreo");
export const COINS_LINK = readFileSync("tests/fixtures/exercises/coins.v1.txt", "utf8").trim();

/** A released sample, with its solution. */
export const coins = ((await decodeFile(COINS_FILE)) as { exercise: OwnExercise }).exercise;
