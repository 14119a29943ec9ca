import { STEPS_PER_SECOND, type Input } from "../../protocol/recording.ts";
import type { TraceJob } from "../../protocol/simulation.ts";
import type { Snapshot } from "../game/player.ts";

export const WHAT_IF_SECONDS = 5;

/**
 * The last seconds as they were, and as they would have been with the values that have been given
 * at this moment. Undefined when none has.
 */
export function variantsOf({
  program,
  recording,
  step,
  sceneStart,
}: Snapshot): [was: TraceJob, wouldBe: TraceJob] | undefined {
  const from = Math.max(sceneStart, step - WHAT_IF_SECONDS * STEPS_PER_SECOND);
  const played = recording.inputs.filter(([at]) => at <= step);
  const changed = played.flatMap((input) =>
    input[0] === step && input[1] === "tune" ? input[2] : [],
  );
  if (changed.length === 0 || from >= step) return undefined;
  const earlier = (input: Input): Input =>
    input[1] === "tune" && changed.includes(input[2]) && input[0] > from
      ? [from, "tune", input[2], input[3], input[4]]
      : input;
  const job = (inputs: Input[]): TraceJob => ({
    kind: "trace",
    program,
    recording: { ...recording, inputs },
    from,
    until: step,
  });
  return [job(played), job(played.map(earlier).sort(([one], [other]) => one - other))];
}
