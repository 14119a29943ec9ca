// From the recording of the teacher's game to the play that a link can carry.

import { INPUT_TYPES, MAX_INPUTS, MAX_PLAY_STEPS } from "../../../formats/exercise/exercise.ts";
import type { Fact, Play, PlayInput } from "../../../project/facts/check.ts";
import { stepsNeeded } from "../../../project/facts/judge.ts";
import type { Language } from "../../../project/language.ts";
import type { Recording } from "../../../protocol/recording.ts";

/** The game waits as soon as the teacher leaves it, and what they did last needs time to show. */
const EXTRA_STEPS = 45;

export function playOf(recording: Recording, played: number, language: Language): Play {
  const { seed, epoch, data, facts: measured } = recording;
  const steps = Math.min(played + EXTRA_STEPS, MAX_PLAY_STEPS);
  const inputs: PlayInput[] = recording.inputs
    .filter(([step, type]) => step <= Math.min(played, steps) && INPUT_TYPES.includes(type))
    .slice(0, MAX_INPUTS);
  return { seed, epoch, language, steps, inputs, data, measured, luck: {} };
}

const isRepeat = ([, type, , , modifiers]: PlayInput): boolean =>
  type === "keydown" && String(modifiers).includes("R");

/** Keeps the pointer's last place before each press, and all of a drag. */
function withoutHovering(inputs: PlayInput[]): PlayInput[] {
  const kept: PlayInput[] = [];
  let waiting: PlayInput | undefined;
  let down = false;
  for (const input of inputs) {
    const [, type] = input;
    if (type === "mousedown" && waiting) kept.push(waiting);
    if (type === "mousedown" || type === "mouseup")
      [down, waiting] = [type === "mousedown", undefined];
    if (type === "mousemove" && !down) waiting = input;
    else kept.push(input);
  }
  return kept.sort(([one], [other]) => one - other);
}

function inWholePixels(input: PlayInput): PlayInput {
  const [step, type, ...details] = input;
  return [step, type, ...details.map((it) => (typeof it === "number" ? Math.round(it) : it))];
}

/** Shorter plays, the shortest first. One will do if the game goes the same way in it. */
export function leanerPlays(play: Play): Play[] {
  const inputs = play.inputs.filter((input) => !isRepeat(input));
  const sizes = Object.entries(play.measured).filter(([name]) => !name.startsWith("letter "));
  const measured = Object.fromEntries(sizes);
  return [
    { ...play, measured, inputs: withoutHovering(inputs).map(inWholePixels) },
    { ...play, measured, inputs },
  ];
}

export function delayed(play: Play, steps: number): Play {
  const inputs = play.inputs.map(([step, ...action]): PlayInput => [step + steps, ...action]);
  return { ...play, inputs };
}

/** Without what comes after the last of the facts. */
export function cutFor(play: Play, facts: Fact[]): Play {
  const steps = Math.min(play.steps, stepsNeeded(facts));
  const luck = Object.entries(play.luck)
    .map(([call, draws]) => [call, draws.filter(([step]) => step < steps)] as const)
    .filter(([, draws]) => draws.length > 0);
  const inputs = play.inputs.filter(([step]) => step < steps);
  return { ...play, steps, inputs, luck: Object.fromEntries(luck) };
}
