import type { JSX } from "preact";
import type { ArtKind } from "../../editor/direct/art.ts";
import type { Localized } from "../../project/language.ts";
import { t } from "../../ui/language.ts";

const FOR_SPRITE: Localized = {
  es: "Ponlo en el add([…]) de un objeto, en lugar de su rect() y su color().",
  en: "Put this in an object's add([…]), in place of its rect() and color().",
};
const FOR_SOUND: Localized = {
  es: "Ponlo donde deba sonar, por ejemplo dentro de onKeyPress o de onCollide.",
  en: "Put this where it should sound, such as inside onKeyPress or onCollide.",
};

function codeFor(kind: ArtKind, name: string, animated: boolean): string {
  if (kind === "sound") return `play("${name}");`;
  const component = `sprite("${name}"${animated ? ', { anim: "loop" }' : ""}),`;
  return kind === "sprite" ? `${component} scale(3),` : component;
}

/** How to use a sprite or a sound in the game. */
export function Usage(props: { kind: ArtKind; name: string; animated?: boolean }): JSX.Element {
  const { kind, name, animated = false } = props;
  return (
    <p class="callout art-usage">
      <code translate={false}>{codeFor(kind, name, animated)}</code>{" "}
      {t(kind === "sound" ? FOR_SOUND : FOR_SPRITE)}
    </p>
  );
}
