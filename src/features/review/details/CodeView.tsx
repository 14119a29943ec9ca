import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Diff } from "../../../app/Diff.tsx";
import { exercisesOf } from "../../../catalog/exercises.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { useTasks } from "../../course/useTasks.ts";
import { Game } from "./Game.tsx";
import type { Work } from "./StepList.tsx";

/** The final code or the code of one step, to read against the starter or to play. */
export function CodeView(props: Work & { show: "changes" | "game" }): JSX.Element {
  const { row, project, progress, starter, show } = props;
  const chosen = useSignal(-1);
  const run = useSignal(0);
  const columns = useTasks(exercisesOf(row.template)).value;
  const claims = row.kind === "hand-in" ? row.claims : [];
  const claim = claims[chosen.value];
  const passed = claim && progress[claim.exercise]?.steps[claim.step]?.passed;
  const code = useMemo(() => ({ ...project, ...passed }), [project, passed]);

  return (
    <>
      <div class="row">
        <select
          aria-label={t({ es: "Versión del código", en: "Version of the code" })}
          value={chosen.value}
          onChange={(event) => (chosen.value = Number(event.currentTarget.value))}
        >
          <option value={-1}>{t({ es: "Código final", en: "Final code" })}</option>
          {claims.map(({ exercise, step }, index) => (
            <option key={index} value={index}>
              {columns?.find((column) => column.exercise.id === exercise)?.task.title ?? exercise}
              {t({ es: `, paso ${step + 1}`, en: `, step ${step + 1}` })}
            </option>
          ))}
        </select>
        {show === "game" && (
          <>
            <Button
              label={{ es: "Reiniciar", en: "Restart" }}
              icon="reset"
              onClick={() => (run.value += 1)}
            />
            <span class="muted keyboard-only">
              {t({
                es: "Haz clic en el juego para jugar. Tab entra y sale.",
                en: "Click the game to play. Tab goes in and out.",
              })}
            </span>
          </>
        )}
      </div>
      {show === "game" ? (
        <Game project={code} starter={starter} run={run.value} />
      ) : (
        <Diff
          before={starter.project.files}
          after={code.files}
          beforeLabel={{ es: "Original", en: "Starter" }}
          afterLabel={{ es: "Entregado", en: "Handed in" }}
        />
      )}
    </>
  );
}
