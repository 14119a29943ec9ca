import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Starter } from "../../../catalog/games.ts";
import type { Localized } from "../../../project/language.ts";
import type { Project } from "../../../project/project.ts";
import { reasonOf } from "../../../project/refusal.ts";
import { t } from "../../../ui/language.ts";
import { COVER_TEXTS } from "../../game/GameCover.tsx";
import { createPlayer } from "../../game/player.ts";
import { createRunner } from "../../game/runner.ts";
import { buildOrGiveUp, whyUnbuilt, withCause } from "../judging.ts";

interface GameProps {
  project: Project;
  starter: Starter;
  /** A new number starts the game again. */
  run: number;
}

/** A student's game, for the teacher to play. What it saves goes with its frame. */
export function Game({ project, starter, run }: GameProps): JSX.Element {
  const frames = useRef<HTMLDivElement>(null);
  const failure = useSignal<Localized | undefined>(undefined);
  const [player, runner] = useMemo(() => {
    const player = createPlayer({ title: { es: "El juego entregado", en: "The game handed in" } });
    function onFailure(error: unknown): void {
      failure.value = reasonOf(error);
      player.stop({ kind: "stopped" });
    }
    return [player, createRunner(player, { build: buildOrGiveUp, onFailure })] as const;
  }, []);
  useEffect(() => player.attach(frames.current ?? document.body), []);
  useEffect(() => {
    runner.open({ project, starter });
    return () => runner.open(undefined);
  }, [project, run]);

  const cover = player.cover.value;
  const detail =
    cover?.kind === "crashed"
      ? cover.problem && withCause({ es: "", en: "" }, cover.problem)
      : cover?.kind === "stopped" && failure.value;
  return (
    <div class="game-screen">
      <div class="frames" ref={frames} />
      {cover && (
        <div class="game-cover" data-cover={cover.kind} role="status">
          <p>
            {t(
              cover.kind === "unbuilt"
                ? whyUnbuilt(runner.buildProblems.value)
                : COVER_TEXTS[cover.kind],
            )}
          </p>
          {detail && <p>{t(detail)}</p>}
        </div>
      )}
    </div>
  );
}
