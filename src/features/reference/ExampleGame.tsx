import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { openedFrom } from "../../app/open-project.ts";
import { headingOf, programOf, type Entry } from "../../catalog/reference/entry.ts";
import type { Localized } from "../../project/language.ts";
import { BLANK_TEMPLATE, starterProject } from "../../project/project.ts";
import { reasonOf } from "../../project/refusal.ts";
import { Button } from "../../ui/Button.tsx";
import { language, t } from "../../ui/language.ts";
import { COVER_TEXTS } from "../game/GameCover.tsx";
import { createPlayer } from "../game/player.ts";
import { createRunner } from "../game/runner.ts";
import { backToGame } from "../replay/replay.ts";
import "../replay/replay.css";

const EXAMPLE: Localized = { es: "Ejemplo", en: "Example" };
const KEY_FACES: Record<string, string> = { left: "←", right: "→", up: "↑", down: "↓" };

function invitationOf({ input = [] }: Entry): Localized | undefined {
  if (input.length === 0) return undefined;
  if (input.includes("click")) return { es: "haz clic", en: "click on it" };
  if (input.includes("pointer")) return { es: "mueve el puntero", en: "move the pointer" };
  const keys = (space: string): string =>
    input.map((key) => (key === "space" ? space : (KEY_FACES[key] ?? key.toUpperCase()))).join(" ");
  return { es: `pulsa ${keys("Espacio")}`, en: `press ${keys("Space")}` };
}

/** An example, in a player of its own: the student's game waits underneath, and is told nothing. */
export function ExampleGame({ entry }: { entry: Entry }): JSX.Element {
  const frames = useRef<HTMLDivElement>(null);
  const failure = useSignal<Localized | undefined>(undefined);
  const [player, runner] = useMemo(() => {
    const player = createPlayer({ title: EXAMPLE });
    const onFailure = (error: unknown): void => void (failure.value = reasonOf(error));
    return [player, createRunner(player, { onFailure })] as const;
  }, []);
  useLayoutEffect(() => {
    const detach = player.attach(frames.current ?? document.body);
    const starter = openedFrom.peek()?.starter;
    const project = starterProject(BLANK_TEMPLATE, programOf(entry, language.peek()));
    runner.open(starter && { project, starter });
    // Run hands it the keyboard.
    if (entry.input) runner.run();
    return () => {
      runner.open(undefined);
      detach();
    };
  }, []);

  const cover = player.cover.value;
  const invitation = invitationOf(entry);
  const logged = player.logs.kept.value.lines.at(-1)?.text;
  const printed = logged && `${t({ es: "la consola dice", en: "the console says" })} ${logged}`;
  const note = invitation ? t(invitation) : printed;
  return (
    <div class="replay" role="group" aria-label={t(EXAMPLE)} data-testid="reference-example">
      <div class="replay-screen">
        <div class="frames" ref={frames} />
        {cover && (
          <div class="game-cover" role="status">
            <p>{t(failure.value ?? COVER_TEXTS[cover.kind])}</p>
          </div>
        )}
      </div>
      <div class="replay-bar">
        <p role="status">
          <strong>{t(EXAMPLE)}:</strong> {note ?? <code translate={false}>{headingOf(entry)}</code>}
        </p>
        <Button
          label={{ es: "Repetir el ejemplo", en: "Start the example again" }}
          icon="reset"
          look="quiet"
          showLabel="never"
          onClick={runner.run}
        />
        <Button
          label={{ es: "Volver a mi juego", en: "Back to my game" }}
          icon="close"
          showLabel="wide"
          onClick={backToGame}
        />
      </div>
    </div>
  );
}
