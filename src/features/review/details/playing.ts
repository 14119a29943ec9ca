// Plays a student's game for the teacher. What the game saves goes with its frame.

import { problemOf } from "../../../app/faults.ts";
import { reasonOf } from "../../../app/notices.ts";
import { language, muted, t } from "../../../app/settings.ts";
import type { Cover } from "../../../app/state.ts";
import type { Localized } from "../../../project/language.ts";
import type { Project } from "../../../project/project.ts";
import { programOf } from "../../../protocol/build.ts";
import type { FromGame } from "../../../protocol/game.ts";
import { createStage } from "../../../sandbox/stage.ts";
import { buildOf, whyUnbuilt, withCause } from "../judging.ts";

/** What stands over the game: nothing while it plays. */
export type PlayState = { kind: Cover["kind"]; detail?: Localized } | undefined;

const NO_TEXT = { es: "", en: "" };

/** Returns the way to stop. */
export function playInReview(
  host: HTMLElement,
  project: Project,
  report: (state: PlayState) => void,
): () => void {
  let stopped = false;
  const tell = (state: PlayState): void => (stopped ? undefined : report(state));
  const title = (): string => t({ es: "El juego entregado", en: "The game handed in" });
  const stage = createStage(host, title, (event) => {
    if (event !== "answering" && event !== "silent") tell({ kind: event });
  });

  async function start(): Promise<void> {
    const outcome = await buildOf(project);
    if (stopped) return;
    if (!outcome.ok) return tell({ kind: "unbuilt", detail: whyUnbuilt(outcome.problems) });
    const { build } = outcome.built;
    const program = programOf(build, project.assets, language.peek());
    const controls = { motion: "playing", speed: 1, muted: muted.peek() } as const;
    const frame = stage.launch({ type: "start", program, controls, data: {} }, onMessage);
    let crashed = false;

    async function onMessage(message: FromGame): Promise<void> {
      if (message.type === "shown" && !crashed) {
        frame.show();
        tell(undefined);
      } else if (message.type === "no-webgl") {
        tell({ kind: "no-webgl" });
      } else if (message.type === "fault" && message.effect !== "none") {
        crashed = true;
        const problem = await problemOf(message.fault, build, project);
        tell({ kind: "crashed", detail: withCause(NO_TEXT, problem) });
      }
    }
  }

  tell({ kind: "starting" });
  start().catch((error) => tell({ kind: "stopped", detail: reasonOf(error) }));
  return () => {
    stopped = true;
    stage.clear();
  };
}
