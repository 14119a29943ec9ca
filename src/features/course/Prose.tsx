import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { openedFrom } from "../../app/open-project.ts";
import { fillIn, type Html } from "../../catalog/prose.ts";
import { language } from "../../ui/language.ts";
import { builtConstants } from "../game/open-game.ts";
import "../../ui/scratch.css";
import "./prose.css";

/** The student's values, and the starter's for the constants that they no longer have. */
const values = computed(() => {
  const all = [...(openedFrom.value?.starter.build.constants ?? []), ...builtConstants.value];
  return new Map(all.map(({ name, value }) => [name, value]));
});

export function Prose({ html }: { html: Html }): JSX.Element {
  const filled = fillIn(html, (name) => values.value.get(name), language.value);
  return <div class="prose" dangerouslySetInnerHTML={{ __html: filled }} />;
}
