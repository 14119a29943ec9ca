import { project } from "../../app/open-project.ts";
import { Refusal } from "../../project/refusal.ts";
import { programOf } from "../../protocol/build.ts";
import { showCheck } from "../../sandbox/simulator/replay.ts";
import { language } from "../../ui/language.ts";
import { runner } from "../game/open-game.ts";
import { watch } from "../replay/replay.ts";
import { DOES_NOT_BUILD, requestFor, type CheckState } from "./checking.ts";
import { template } from "./progress.ts";

/** The verdict is beside it, and repeating it would hide the game. */
const THIS_MOMENT = { es: "Aquí se detuvo la comprobación", en: "The check stopped here" };

export function watchCheck({ exercise, step }: CheckState): void {
  const current = project.peek();
  if (current === undefined) return;
  watch({
    title: { es: "La comprobación", en: "The check" },
    async prepare() {
      const result = await runner.buildOf(current);
      if (!result.ok) throw new Refusal(DOES_NOT_BUILD);
      const { build } = result.built;
      const checked = { template: template.peek() ?? "", id: exercise };
      const program = programOf(build, current.assets, language.peek());
      return (host) => {
        const replay = showCheck(host, program, requestFor(checked, step, build));
        const ending = replay.result.then(({ kind }) => ({
          text: THIS_MOMENT,
          data: { "data-outcome": kind },
        }));
        return { ...replay, result: ending };
      };
    },
  });
}
