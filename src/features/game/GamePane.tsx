import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { openedFrom } from "../../app/open-project.ts";
import { autoRun, muted } from "../../app/settings.ts";
import { findTemplate } from "../../catalog/games.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { Menu } from "../../ui/Menu.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { GameCover, RUN } from "./GameCover.tsx";
import { attachOpenGame, player, runner } from "./open-game.ts";
import { StatusLine } from "./StatusLine.tsx";
import "./game-pane.css";

const TOOL = { look: "quiet", showLabel: "never" } as const;
const SLOW_MOTION = { es: "Cámara lenta", en: "Slow motion" };

function TimeControls(): JSX.Element {
  const paused = player.motion.value === "paused";
  const idle = player.cover.value !== undefined;
  const hasBot = findTemplate(openedFrom.value?.starter.project.template ?? "")?.hasBot;
  return (
    <>
      <Button
        {...TOOL}
        label={{ es: "Pausa", en: "Pause" }}
        icon="pause"
        aria-pressed={paused}
        disabled={idle}
        onClick={() => (player.motion.value = paused ? "playing" : "paused")}
      />
      {player.slowMotion.value && (
        <Button
          {...TOOL}
          label={SLOW_MOTION}
          icon="slow"
          aria-pressed
          onClick={() => (player.slowMotion.value = false)}
        />
      )}
      {hasBot && (
        <Button
          label={{ es: "Piloto automático", en: "Autopilot" }}
          icon="robot"
          look="quiet"
          class="autopilot"
          showLabel="wide"
          role="switch"
          aria-checked={player.autopilot.value}
          onClick={() => (player.autopilot.value = !player.autopilot.value)}
        />
      )}
    </>
  );
}

/** A click on these must not take the keyboard from the game or from the editor. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest(".toolbar > .quiet"))
    event.preventDefault();
}

interface GamePaneProps {
  playOnly: boolean;
  /** What other features lay over the game. */
  children?: ComponentChildren;
  timeline?: ComponentChildren;
}

export function GamePane({ playOnly, children, timeline }: GamePaneProps): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  const frames = useRef<HTMLDivElement>(null);
  const expanded = useSignal(false);
  const folded = useSignal(false);
  const hasKeyboard = useSignal(false);

  useLayoutEffect(() => attachOpenGame(frames.current ?? document.body), []);
  useEffect(() => {
    const follow = (): void => void (expanded.value = document.fullscreenElement !== null);
    const followFocus = (): void => {
      // In Firefox the frame is not the active element until after the window's blur.
      setTimeout(() => (hasKeyboard.value = document.activeElement instanceof HTMLIFrameElement));
    };
    const listening = new AbortController();
    document.addEventListener("fullscreenchange", follow, { signal: listening.signal });
    for (const type of ["blur", "focus"])
      addEventListener(type, followFocus, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  // Where the browser has no full screen (an iPhone) or refuses it, the game still fills the page.
  function toggleFullScreen(): void {
    expanded.value = !expanded.value;
    if (expanded.value) pane.current?.requestFullscreen?.().catch(() => undefined);
    else if (document.fullscreenElement) void document.exitFullscreen();
    if (expanded.value) player.focus();
  }

  return (
    <section
      ref={pane}
      class={`pane game-pane ${expanded.value ? "expanded" : ""} ${hasKeyboard.value ? "has-keyboard" : ""} ${folded.value ? "folded" : ""}`}
      aria-label={t({ es: "Juego", en: "Game" })}
      data-moving={player.moving.value}
    >
      <div class="toolbar" onMouseDown={keepFocus}>
        <Button
          label={RUN}
          icon="play"
          look="primary"
          showLabel="wide"
          data-testid="run"
          onClick={() => {
            folded.value = false;
            runner.run();
          }}
        />
        <Button {...TOOL} label={{ es: "Detener", en: "Stop" }} icon="stop" onClick={runner.stop} />
        {!playOnly && <TimeControls />}
        <span class="spacer" />
        <Button
          {...TOOL}
          label={{ es: "Silenciar", en: "Mute" }}
          icon={muted.value ? "muted" : "sound"}
          aria-pressed={muted.value}
          onClick={() => (muted.value = !muted.value)}
        />
        <Button
          {...TOOL}
          label={{ es: "Pantalla completa", en: "Full screen" }}
          icon={expanded.value ? "shrink" : "expand"}
          aria-pressed={expanded.value}
          onClick={toggleFullScreen}
        />
        {!playOnly && (
          <Button
            {...TOOL}
            label={
              folded.value
                ? { es: "Mostrar el juego", en: "Show the game" }
                : { es: "Ocultar el juego", en: "Hide the game" }
            }
            icon={folded.value ? "down" : "up"}
            class="fold-game"
            onClick={() => (folded.value = !folded.value)}
          />
        )}
        {!playOnly && (
          <Menu label={{ es: "Opciones del juego", en: "Game options" }} icon="more">
            <Switch label={SLOW_MOTION} value={player.slowMotion} />
            <Switch label={{ es: "Ejecutar al escribir", en: "Run as you type" }} value={autoRun} />
          </Menu>
        )}
      </div>
      <div class="game-screen" data-keep-in-view>
        <div class="frames" ref={frames} />
        <GameCover playOnly={playOnly} />
        {children}
      </div>
      {!playOnly && <StatusLine>{timeline}</StatusLine>}
    </section>
  );
}
