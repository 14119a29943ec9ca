import type { JSX } from "preact";
import { guideShare } from "../app/settings.ts";
import { Button } from "../ui/Button.tsx";
import { Splitter } from "../ui/Splitter.tsx";
import { foldGuide, guideFolded, type PanelGroup } from "./panel-choice.ts";
import { Panels } from "./Panels.tsx";

/** The column of the lesson, the exercises and the lab. Folded, it leaves its width to the code. */
export function Guide({ group }: { group: PanelGroup }): JSX.Element {
  const folded = guideFolded.value;
  return (
    <>
      <div class={`pane guide-pane ${folded ? "folded" : ""}`}>
        <Panels group={group} label={{ es: "Guía", en: "Guide" }}>
          <Button
            label={
              folded
                ? { es: "Mostrar la guía", en: "Show the guide" }
                : { es: "Ocultar la guía", en: "Hide the guide" }
            }
            icon={folded ? "unfold" : "fold"}
            look="quiet"
            showLabel="never"
            onClick={folded ? () => (guideFolded.value = false) : foldGuide}
          />
        </Panels>
      </div>
      {!folded && (
        <Splitter
          axis="x"
          class="guide-splitter"
          share={guideShare}
          label={{ es: "Ancho de la guía", en: "Width of the guide" }}
        />
      )}
    </>
  );
}
