// A teacher's own exercise, as it travels in a link or a file. docs/own-exercises.md has the layout.

import * as v from "valibot";
import { crc32, utf8 } from "../../project/bytes.ts";
import {
  MAX_DRAWS,
  MAX_FACTS,
  MAX_NAME_LENGTH,
  MAX_PLAY_SECONDS,
  type Fact,
  type OwnCheck,
  type Play,
} from "../../project/facts/check.ts";
import { LANGUAGES, type Localized } from "../../project/language.ts";
import type { Code, Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { CodeSchema, ProjectSchema } from "../../project/schemas.ts";
import { LuckSchema, ValueSchema } from "../../protocol/own-check.ts";
import { STEPS_PER_SECOND } from "../../protocol/recording.ts";
import { isOwnId } from "./ids.ts";

export const EXERCISE_VERSION = 1;
export const MAX_TITLE_LENGTH = 60;
export const MAX_TASK_LENGTH = 4000;
export const MAX_HINTS = 5;
export const MAX_HINT_LENGTH = 1000;
export const MAX_INPUTS = 20_000;
export const MAX_PLAY_STEPS = MAX_PLAY_SECONDS * STEPS_PER_SECOND;
/** Characters of the whole check, as JSON. */
const MAX_CHECK_LENGTH = 1_000_000;

/** What the teacher writes. It is always shown as text. */
export interface Wording {
  title: string;
  task: string;
  hints: string[];
}

export interface OwnExercise extends Wording {
  version: number;
  /** It stays the same when the exercise is edited. */
  id: string;
  /** It has the solution's assets too. */
  start: Project;
  solution?: Code;
  check: OwnCheck;
}

const finite = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger());
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const value = v.union([finite, name, v.boolean()]);

/** A recording's actions, but for `tune`: a check never changes the student's constants. */
export const INPUT_TYPES = [
  ...["keydown", "keyup", "mousemove", "mousedown", "mouseup", "wheel", "press", "release"],
  ...["touchstart", "touchmove", "touchend", "touchcancel", "click", "gamepads", "resize"],
];

export const PlaySchema: v.GenericSchema<unknown, Play> = v.object({
  seed: finite,
  epoch: finite,
  language: v.picklist(LANGUAGES),
  steps: whole,
  inputs: v.array(v.tupleWithRest([whole, v.picklist(INPUT_TYPES)], ValueSchema)),
  data: v.record(v.string(), v.string()),
  measured: v.record(v.string(), finite),
  luck: LuckSchema,
});

export const FactSchema: v.GenericSchema<unknown, Fact> = v.object({
  subject: v.object({
    kind: v.picklist(["scene", "variable", "count", "property", "words", "number"]),
    name,
    detail: name,
  }),
  test: v.picklist(["is", "stays", "above", "below"]),
  value,
  tolerance: finite,
  was: v.optional(value),
  anyName: v.optional(v.boolean()),
  moment: v.object({
    kind: v.picklist(["start", "press", "release", "click", "scene", "touch", "gone", "appears"]),
    name,
    detail: name,
    nth: whole,
    step: whole,
  }),
  step: whole,
  from: whole,
  to: whole,
  hold: v.pipe(whole, v.minValue(1)),
});

export const WORDING = { title: v.string(), task: v.string(), hints: v.array(v.string()) };

const VersionOneSchema = v.object({
  version: v.literal(EXERCISE_VERSION),
  id: v.pipe(v.string(), v.check(isOwnId)),
  ...WORDING,
  title: v.pipe(v.string(), v.nonEmpty()),
  start: ProjectSchema,
  solution: v.optional(CodeSchema),
  check: v.object({ play: PlaySchema, facts: v.pipe(v.array(FactSchema), v.nonEmpty()) }),
});

const NewerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(EXERCISE_VERSION)) });

/** Throws a `Refusal` for a newer version, whose shape would only look damaged. */
export const OwnExerciseSchema: v.GenericSchema<unknown, OwnExercise> = v.lazy((input) => {
  if (!v.is(NewerSchema, input)) return VersionOneSchema;
  throw new Refusal({
    es: "Este ejercicio se hizo con un Recreo más nuevo. Recarga la página para actualizarlo.",
    en: "This exercise was made with a newer Recreo. Reload the page to update it.",
  });
});

function atMost(most: number, found: number, what: Localized): void {
  if (found <= most) return;
  throw new Refusal({
    es: `Este ejercicio es demasiado grande: puede tener como máximo ${most} ${what.es}.`,
    en: `This exercise is too big: it can have at most ${most} ${what.en}.`,
  });
}

/** Refuses what is over a limit. Its code has the limits of any project. */
export function checkExercise({ title, task, hints, check }: OwnExercise): void {
  const { play, facts } = check;
  const characters = (es: string, en: string): Localized => ({
    es: `caracteres en ${es}`,
    en: `characters in ${en}`,
  });
  atMost(MAX_TITLE_LENGTH, title.length, characters("el título", "its title"));
  atMost(MAX_TASK_LENGTH, task.length, characters("el enunciado", "its task"));
  atMost(MAX_HINTS, hints.length, { es: "pistas", en: "hints" });
  for (const { length } of hints)
    atMost(MAX_HINT_LENGTH, length, characters("una pista", "a hint"));
  atMost(MAX_FACTS, facts.length, { es: "hechos que comprobar", en: "facts to check" });
  const seconds = play.steps / STEPS_PER_SECOND;
  atMost(MAX_PLAY_SECONDS, seconds, { es: "segundos de partida", en: "seconds of play" });
  atMost(MAX_INPUTS, play.inputs.length, { es: "teclas y movimientos", en: "keys and moves" });
  const draws = Object.values(play.luck).reduce((sum, { length }) => sum + length, 0);
  atMost(MAX_DRAWS, draws, { es: "números al azar", en: "random numbers" });
  atMost(
    MAX_CHECK_LENGTH,
    JSON.stringify(check).length,
    characters("la comprobación", "its check"),
  );
}

export function withoutSolution(exercise: OwnExercise): OwnExercise {
  const { version, id, title, task, hints, start, check } = exercise;
  return { version, id, title, task, hints, start, check };
}

const inOrder = (_key: string, part: unknown): unknown =>
  typeof part !== "object" || part === null || Array.isArray(part)
    ? part
    : Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)));

const stamps = new WeakMap<OwnExercise, string>();

/**
 * The same for two copies whose start and check are the same, whatever their words. It tells
 * versions apart, and proves nothing: the review uses only the teacher's copy.
 */
export function stampOf(exercise: OwnExercise): string {
  const known = stamps.get(exercise);
  if (known !== undefined) return known;
  const { start, check } = exercise;
  const assets = Object.entries(start.assets).map(([path, bytes]) => [path, crc32(bytes)]);
  const parts = [start.entry, start.files, Object.fromEntries(assets), check];
  const stamp = crc32(utf8(JSON.stringify(parts, inOrder))).toString(16);
  stamps.set(exercise, stamp);
  return stamp;
}
