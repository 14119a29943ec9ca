import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notifyFailure } from "../../../app/notices.ts";
import { project } from "../../../app/open-project.ts";
import { closeDialog } from "../../../ui/open-dialog.ts";
import { t } from "../../../ui/language.ts";
import { addition } from "../adding.ts";
import { ArtDialog } from "../ArtDialog.tsx";
import { showInCode } from "../commands.tsx";
import { piecesIn, type Piece } from "../pieces.ts";
import { createSteps } from "../steps.ts";
import { Usage } from "../Usage.tsx";
import ReadyMadePicture from "./ReadyMadePicture.tsx";
import { searchReadyMade } from "./search.ts";
import "./gallery.css";

const SEARCH = { es: "Busca: gato, moneda, enemigo…", en: "Search: cat, coin, enemy…" };

function loaded(): Map<string | undefined, Piece> {
  const pieces = piecesIn(project.value?.files ?? {}).filter(({ kind }) => kind === "ready-made");
  return new Map(pieces.map((piece) => [piece.name?.text, piece]));
}

export default function ReadyMadeGallery(): JSX.Element {
  const [steps] = useState(createSteps);
  const query = useSignal("");
  const picked = useSignal<string | undefined>(undefined);
  const [found, inGame] = [searchReadyMade(query.value), loaded()];

  function pick(name: string): void {
    try {
      if (project.value !== undefined && !loaded().has(name)) {
        const { file, edits } = addition(project.value, { kind: "ready-made", name });
        steps.edit([[file, edits]]);
      }
    } catch (error) {
      closeDialog();
      return notifyFailure(error);
    }
    picked.value = name;
    const piece = loaded().get(name);
    if (piece !== undefined) showInCode(piece);
  }

  // On a phone, the keyboard that comes with the field would cover the pictures.
  const first = matchMedia("(pointer: coarse)").matches ? "button" : "input";
  return (
    <ArtDialog title={{ es: "Galería", en: "Gallery" }} steps={steps} first={first}>
      <input
        class="ready-made-search"
        type="text"
        inputMode="search"
        autocomplete="off"
        aria-label={t({ es: "Buscar un sprite", en: "Search for a sprite" })}
        placeholder={t(SEARCH)}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
      />
      <div class="ready-made-list">
        {found.map(({ name, title }) => (
          <button
            key={name}
            type="button"
            class={`button quiet ${inGame.has(name) ? "in-game" : ""}`}
            title={name}
            aria-label={t(title).includes(name) ? t(title) : `${t(title)} (${name})`}
            onClick={() => pick(name)}
          >
            <ReadyMadePicture name={name} />
            {t(title)}
          </button>
        ))}
      </div>
      <div role="status">
        {found.length === 0 ? (
          <p class="callout">
            {t({
              es: "No hay ningún sprite así. Prueba con otra palabra, o dibuja el tuyo.",
              en: "There is no such sprite. Try another word, or draw your own.",
            })}
          </p>
        ) : picked.value !== undefined && inGame.has(picked.value) ? (
          <Usage kind="ready-made" name={picked.value} />
        ) : (
          <p class="muted">
            {t({
              es: "Elige uno para ponerlo en tu juego. Son de KAPLAY Crew, y de uso libre (CC0).",
              en: "Pick one to put it in your game. They are from KAPLAY Crew, and free to use (CC0).",
            })}
          </p>
        )}
      </div>
    </ArtDialog>
  );
}
