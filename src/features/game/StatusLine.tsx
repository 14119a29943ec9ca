import type { ComponentChildren, JSX } from "preact";
import type { Localized } from "../../project/language.ts";
import { t } from "../../ui/language.ts";
import { player } from "./open-game.ts";
import { MAX_REPLAYED_MINUTES } from "./plans.ts";
import type { RunStatus } from "./status.ts";

const TOO_LONG: Localized = {
  es: `Más de ${MAX_REPLAYED_MINUTES} min de partida`,
  en: `Over ${MAX_REPLAYED_MINUTES} min of play`,
};

function statusText(status: RunStatus): Localized {
  switch (status.kind) {
    case "tuned":
      return { es: "Valor cambiado en vivo", en: "Value changed live" };
    case "from-top":
      return { es: "Reiniciado desde el principio", en: "Restarted from the top" };
    case "same-moment":
      return { es: "Mismo momento, con tu cambio", en: "Same moment, with your change" };
    case "before-crash":
      return { es: "En pausa justo antes de un error", en: "Paused just before an error" };
    case "before-scene":
      return {
        es: "En pausa: ahora acabaría en otra escena",
        en: "Paused: it would now end in another scene",
      };
    case "reentered":
      return {
        es: `${TOO_LONG.es}: vuelves al inicio de «${status.scene}»`,
        en: `${TOO_LONG.en}: back at the start of “${status.scene}”`,
      };
    case "fell-back":
      return { es: `${TOO_LONG.es}: vuelves al principio`, en: `${TOO_LONG.en}: back at the top` };
    case "last-good":
      return {
        es: "Sigue la última versión que funcionó",
        en: "Showing the last version that worked",
      };
    case "waiting-for-run":
      return { es: "Pulsa Ejecutar para ver tus cambios", en: "Press Run to see your changes" };
  }
}

export function StatusLine({ children }: { children: ComponentChildren }): JSX.Element {
  const status = player.status.value;
  const text = status && t(statusText(status));
  return (
    <div class="status-line game-status">
      {children}
      <span role="status" data-testid="run-status" data-status={status?.kind} title={text}>
        {text}
      </span>
      <span class="game-exit keyboard-only">
        {t({ es: "Tab sale del juego", en: "Tab leaves the game" })}
      </span>
    </div>
  );
}
