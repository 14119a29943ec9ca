// Which panels the open project has, where each stands, and which of them are in view.

import { computed, effect, signal } from "@preact/signals";
import { openedFrom } from "../app/open-project.ts";
import { narrow, roomForGuide } from "../app/settings.ts";
import { exerciseId, panel, panelsInView } from "../app/view.ts";
import { findTemplate } from "../catalog/games.ts";
import { ownerOf } from "../formats/exercise/ids.ts";

/** What is read at length. With room, these have a column of their own beside the code. */
const GUIDE = ["lesson", "exercises", "lab"] as const;
const TOOLS = ["console", "tweak", "assets", "inspect", "reference"] as const;
/** `code` is a tab only where the screen is too narrow to show it beside the panels. */
const PANELS = ["code", ...GUIDE, ...TOOLS] as const;

export type Panel = (typeof PANELS)[number];

/** The panels that share a row of tabs. */
export interface PanelGroup {
  names: Panel[];
  selected: Panel;
}

const inGuide = (name: string): boolean => GUIDE.some((other) => other === name);

const available = computed(() => {
  const open = openedFrom.value;
  // A teacher's own exercise takes the place of the game's course.
  const isOwn = ownerOf(open?.id) !== undefined;
  const template = isOwn ? undefined : findTemplate(open?.starter.project.template ?? "");
  const offered: Partial<Record<Panel, boolean>> = {
    code: narrow.value,
    lesson: template?.hasLesson ?? false,
    exercises: template?.hasExercises ?? isOwn,
    lab: template?.hasBot ?? false,
  };
  return PANELS.filter((name) => offered[name] ?? true);
});

/** The panels asked for since the project was opened, the latest first. */
const asked = signal<string[]>([]);
export const guideFolded = signal(false);

effect(() => {
  const before = openedFrom.value === undefined ? [] : asked.peek();
  asked.value = [...new Set([panel.value, ...before])];
});
panel.subscribe((name) => inGuide(name) && (guideFolded.value = false));

export function foldGuide(): void {
  // So that asking for the same panel again is a change, and unfolds it.
  panel.value = "code";
  guideFolded.value = true;
}

function groupOf(names: Panel[]): PanelGroup | undefined {
  const wanted = [...asked.value, exerciseId.value && "exercises", names[0]];
  const [selected] = wanted.flatMap((one) => names.filter((name) => name === one));
  return selected && { names, selected };
}

export const guide = computed(() =>
  roomForGuide.value ? groupOf(available.value.filter(inGuide)) : undefined,
);

/** Under the game: every panel that the guide does not hold. */
export const tools = computed(() =>
  groupOf(available.value.filter((name) => !guide.value?.names.includes(name))),
);

export const codeHidden = computed(() => narrow.value && tools.value?.selected !== "code");

effect(() => {
  const groups = [guideFolded.value ? undefined : guide.value, tools.value];
  panelsInView.value = groups.flatMap((group) => group?.selected ?? []);
});
