// What the lab's buttons ask it to play.

import type { CourseExercise } from "../../catalog/exercises.ts";
import { Refusal } from "../../project/refusal.ts";
import type { Literal } from "../../protocol/build.ts";
import { t } from "../../ui/language.ts";
import { progress } from "../course/progress.ts";
import { buildVersion, gameCount, startLab } from "./playing.ts";
import { comparedRuns } from "./runs.ts";
import { assignment, sameCode, withValue } from "./versions.ts";

export function playCurrent(): Promise<void> {
  return startLab((code) => ({ versions: [{ code }], joins: true }));
}

/** Plays the starter, and the current code too unless the chart has it already. */
export function compareWithStarter(): Promise<void> {
  return startLab((current, starter) => {
    const measured = comparedRuns
      .peek()
      .some(({ code, games }) => sameCode(code, current) && games.length >= gameCount.peek());
    const codes = measured ? [starter] : [starter, current];
    return { versions: codes.map((code) => ({ code })), joins: true };
  });
}

/** One run for each value, on copies of the current code. */
export function sweep(
  name: string,
  values: Literal[],
  { file, exercise }: { file?: string; exercise?: string },
): Promise<void> {
  return startLab(async (current, starter) => {
    const { constants } = (await buildVersion(current)).build;
    const constant = constants.find((one) => one.name === name && one.file === (file ?? one.file));
    if (constant === undefined) {
      const example = `const ${assignment(name, values[0] ?? 0)};`;
      throw new Refusal({
        es: `Para probar valores de ${name}, tu código debe tener una línea con un solo valor, como «${example}».`,
        en: `To try values of ${name}, your code needs a line with one plain value, such as “${example}”.`,
      });
    }
    const versions = values.map((value) => {
      const code = withValue(current, constant, value);
      const note = sameCode(code, starter) ? t({ es: " (original)", en: " (starter)" }) : "";
      return { code, label: assignment(name, value) + note };
    });
    return { versions, joins: false, exercise };
  });
}

/** The exercise's sweep; with none, the starter, the code that passed each step, and the current. */
export function playForExercise(exercise: CourseExercise): Promise<void> {
  const planned = exercise.lab?.sweep;
  if (planned !== undefined)
    return sweep(planned.constant, planned.values, { exercise: exercise.id });
  return startLab((current, starter) => {
    const steps = progress.peek()?.[exercise.id]?.steps ?? [];
    const passed = steps.flatMap(({ passed: code }, step) =>
      code ? { code, label: t({ es: `Paso ${step + 1}`, en: `Step ${step + 1}` }) } : [],
    );
    const unchecked = passed.length < exercise.steps.length ? [{ code: current }] : [];
    const versions = [{ code: starter }, ...passed, ...unchecked];
    return { versions, joins: false, exercise: exercise.id };
  });
}
