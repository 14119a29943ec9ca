import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { panelsInView } from "../../app/view.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { PlaceLink } from "../code/PlaceLink.tsx";
import { MAX_LOGS } from "../game/logs.ts";
import { player } from "../game/open-game.ts";
import { placeFinder } from "../game/places.ts";
import "./console.css";

const AT_END_PX = 24;

function Source({ position }: { position: string }): JSX.Element | null {
  const place = placeFinder.value(position);
  return place ? <PlaceLink place={place} /> : null;
}

export default function ConsolePanel(): JSX.Element {
  const { lines, dropped } = player.logs.kept.value;
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines, panelsInView.value]);

  if (lines.length === 0) {
    return (
      <p class="empty">
        {t({
          es: "Aquí aparece lo que tu juego escribe con console.log(…) o debug.log(…).",
          en: "What your game writes with console.log(…) or debug.log(…) appears here.",
        })}
      </p>
    );
  }
  return (
    <div class="console">
      <div class="console-bar">
        <span class="muted">
          {dropped > 0 &&
            t({
              es: `La consola guarda ${MAX_LOGS} líneas como máximo. Mensajes omitidos: ${dropped}.`,
              en: `The console keeps at most ${MAX_LOGS} lines. Messages dropped: ${dropped}.`,
            })}
        </span>
        <Button
          label={{ es: "Limpiar", en: "Clear" }}
          icon="trash"
          look="quiet"
          onClick={player.logs.clear}
        />
      </div>
      <ol
        ref={list}
        tabIndex={0}
        translate={false}
        aria-label={t({ es: "Mensajes", en: "Messages" })}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < AT_END_PX;
        }}
      >
        {lines.map(({ key, level, text, at, count }) => (
          <li key={key} class={`log-line ${level}`}>
            <div class={`log ${level}`} data-testid="log">
              <span>{text}</span>
              {count > 1 && <span class="badge">×{count}</span>}
            </div>
            <Source position={at} />
          </li>
        ))}
      </ol>
    </div>
  );
}
