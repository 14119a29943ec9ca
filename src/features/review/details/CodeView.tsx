import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Diff } from "../../../app/Diff.tsx";
import { t } from "../../../app/settings.ts";
import { exercisesOf } from "../../../catalog/exercises.ts";
import type { Project } from "../../../project/project.ts";
import { Button } from "../../../ui/Button.tsx";
import { useTasks } from "../../course/useTasks.ts";
import { COVER_TEXTS } from "../../game/GameCover.tsx";
import { playInReview, type PlayState } from "./playing.ts";
import type { Work } from "./StepList.tsx";

const STARTING = { es: "Preparando el juego…", en: "Getting the game ready…" };

function Game({ code, run }: { code: Project; run: number }): JSX.Element {
  const frames = useRef<HTMLDivElement>(null);
  const state = useSignal<PlayState>({ kind: "starting" });
  useEffect(() => {
    if (frames.current === null) return;
    return playInReview(frames.current, code, (now) => (state.value = now));
  }, [code, run]);
  const cover = state.value;
  return (
    <div class="stage">
      <div class="frames" ref={frames} />
      {cover && (
        <div class="game-cover" data-cover={cover.kind} role="status">
          {cover.kind !== "unbuilt" && (
            <p>{t(cover.kind === "starting" ? STARTING : COVER_TEXTS[cover.kind])}</p>
          )}
          {cover.detail && <p>{t(cover.detail)}</p>}
        </div>
      )}
    </div>
  );
}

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
        <Game code={code} run={run.value} />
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
