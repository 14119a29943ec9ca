import type { Signal } from "@preact/signals";
import { notify, notifyFailure } from "../../app/notices.ts";
import type { Localized } from "../../project/language.ts";
import type { GameFrame } from "../../sandbox/game-frames.ts";

async function loadScripts(template: string): Promise<{ autopilot: string; bot: string } | null> {
  const [{ default: script }, { loadBot }] = await Promise.all([
    import("../../runtime/play/autopilot.ts?script"),
    import("../../catalog/scripts.ts"),
  ]);
  const bot = await loadBot(template);
  return bot === undefined ? null : { autopilot: script, bot };
}

/** Puts the template's bot in a frame, or takes it out, as the switch says. */
export function steerAutopilot(
  autopilot: Signal<boolean>,
  frame: GameFrame,
  template: string,
): void {
  if (!autopilot.peek()) return frame.send({ type: "autopilot", scripts: null });
  loadScripts(template).then(
    (scripts) => autopilot.peek() && frame.send({ type: "autopilot", scripts }),
    (error) => {
      autopilot.value = false;
      notifyFailure(error);
    },
  );
}

export function tellAutopilotStuck(reason: Localized): void {
  notify({
    id: "autopilot",
    tone: "warning",
    aboutProject: true,
    text: {
      es: `El piloto automático no puede jugar. ${reason.es}`,
      en: `The autopilot cannot play. ${reason.en}`,
    },
  });
}
