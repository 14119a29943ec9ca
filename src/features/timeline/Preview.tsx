import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../ui/language.ts";
import { player } from "../game/open-game.ts";
import { scrubbed } from "./scrubbing.ts";
import "./timeline.css";

/** Steps. For a shorter way, the game's own picture is nearer than any that was kept. */
const FAR = 20;

let lastSettled = 0;

/** The kept picture that stands in for a moment that the game has not got to yet. */
const picture = computed(() => {
  const { step, progress } = player.timeline.value;
  if (scrubbed.value === undefined && progress === undefined) lastSettled = step;
  const wanted = scrubbed.value ?? step;
  return Math.abs(wanted - lastSettled) > FAR ? player.pictureAt(wanted) : undefined;
});

const progress = computed(() => player.timeline.value.progress);

export default function Preview(): JSX.Element {
  const image = picture.value;
  const address = useMemo(() => image && URL.createObjectURL(image), [image]);
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  return (
    <>
      {address && (
        <img class="timeline-picture" data-testid="timeline-picture" src={address} alt="" />
      )}
      {progress.value !== undefined && (
        <label class="game-pill timeline-progress" data-testid="replay-progress">
          {t({ es: "Repitiendo tu partida…", en: "Replaying your play…" })}
          <progress value={progress.value} />
        </label>
      )}
    </>
  );
}
