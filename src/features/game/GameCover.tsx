import type { JSX } from "preact";
import { compilerLoading } from "../../app/loading.ts";
import type { Localized } from "../../project/language.ts";
import { MAX_RECORDED_STEPS } from "../../protocol/recording.ts";
import { Button } from "../../ui/Button.tsx";
import { Failure, TRY_AGAIN } from "../../ui/Failure.tsx";
import { t } from "../../ui/language.ts";
import { player, runner } from "./open-game.ts";
import { JUST_BEFORE } from "./plans.ts";
import type { Cover } from "./status.ts";

export const RUN = { es: "Ejecutar", en: "Run" };

export const COVER_TEXTS: Record<Cover["kind"], Localized> = {
  starting: { es: "Preparando el juego…", en: "Getting the game ready…" },
  stopped: { es: "El juego está detenido.", en: "The game is stopped." },
  suspended: {
    es: "La última vez, este código dejó de responder, así que no está en marcha. Revísalo antes de ejecutarlo.",
    en: "Last time, this code stopped responding, so it is not running. Look it over before you run it.",
  },
  unbuilt: {
    es: "El juego no puede empezar: hay un problema en el código.",
    en: "The game cannot start: there is a problem in the code.",
  },
  crashed: { es: "El juego se detuvo por un error.", en: "The game stopped on an error." },
  hung: {
    es: "El juego dejó de responder y Recreo lo detuvo. Algo en el código tarda demasiado, quizá una expresión regular.",
    en: "The game stopped responding, so Recreo stopped it. Something in the code takes far too long, perhaps a regular expression.",
  },
  flooding: {
    es: "El juego enviaba demasiados mensajes a la página y Recreo lo detuvo.",
    en: "The game was sending the page too many messages, so Recreo stopped it.",
  },
  navigated: {
    es: "El juego intentó ir a otra dirección. Los juegos de Recreo no tienen acceso a la red.",
    en: "The game tried to go to another address. Games in Recreo have no network.",
  },
  "no-webgl": {
    es: "El juego necesita WebGL para dibujar, y en este navegador está desactivado. Activa la aceleración gráfica en su configuración, o prueba con otro navegador.",
    en: "The game needs WebGL to draw, and it is off in this browser. Turn on graphics acceleration in its settings, or try another browser.",
  },
};

/** The scene may be right, and only miss what the scenes before it would have done. */
const CRASHED_ON_REENTRY: Localized = {
  es: "El juego se detuvo por un error al volver a la escena en la que estabas. Si esa escena necesita algo que prepara una anterior, pulsa Ejecutar para empezar desde el principio.",
  en: "The game stopped on an error as it went back to the scene you were in. If that scene needs something that an earlier one sets up, press Run to start from the top.",
};

function Starting(): JSX.Element {
  const compiler = compilerLoading.value;
  if (compiler.state === "failed")
    return <Failure reason={compiler.reason} retry={runner.retryCompiler} />;
  return (
    <label>
      <p>{t(COVER_TEXTS.starting)}</p>
      {compiler.state === "loading" && <progress max={1} value={compiler.fraction ?? 0} />}
    </label>
  );
}

function BackBeforeCrash(): JSX.Element | null {
  const { step } = player.timeline.value;
  return step <= 1 || step > MAX_RECORDED_STEPS ? null : (
    <Button
      label={{ es: "Volver a justo antes", en: "Go back to just before" }}
      icon="history"
      onClick={() => player.seek(step - JUST_BEFORE)}
    />
  );
}

export function GameCover({ playOnly }: { playOnly: boolean }): JSX.Element | null {
  const current = player.cover.value;
  if (current === undefined) {
    if (player.motion.value === "playing" || player.inspecting.value) return null;
    return (
      <p class="game-pill game-hold" data-motion={player.motion.value}>
        {t({ es: "En pausa", en: "Paused" })}
        <span class="wide-only">
          {t({ es: ": pulsa en el juego para seguir", en: ": click or tap the game to go on" })}
        </span>
      </p>
    );
  }
  if (current.kind === "starting") {
    return (
      <div class="game-cover" data-cover="starting">
        <Starting />
      </div>
    );
  }
  const problem = current.kind === "crashed" ? current.problem : runner.buildProblems.value[0];
  const onReentry = current.kind === "crashed" && current.onReentry;
  // Beside the editor, the list of problems has the details.
  const detail =
    playOnly && problem && (problem.explanation ? t(problem.explanation) : problem.message);
  return (
    <div class="game-cover" data-cover={current.kind}>
      <p role="alert">{t(onReentry ? CRASHED_ON_REENTRY : COVER_TEXTS[current.kind])}</p>
      {detail && <p>{detail}</p>}
      <div class="cover-actions">
        {current.kind !== "unbuilt" && (
          <Button
            label={current.kind === "no-webgl" ? TRY_AGAIN : RUN}
            icon="play"
            look="primary"
            onClick={runner.run}
          />
        )}
        {current.kind === "crashed" && !playOnly && <BackBeforeCrash />}
      </div>
    </div>
  );
}
