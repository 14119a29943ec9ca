import { computed, signal } from "@preact/signals";
import { distinctProblems, sameLine, type FoundProblem } from "../../project/problem.ts";
import { player, runner } from "../game/open-game.ts";
import { caret } from "./editor-state.ts";

/** A half-typed line is not a mistake yet. */
const TYPING_MS = 900;

export const typeProblems = signal<FoundProblem[]>([]);

const typing = signal(false);
let typingTimer: number | undefined;

export function noteTyping(): void {
  typing.value = true;
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(() => (typing.value = false), TYPING_MS);
}

const distinct = computed(() =>
  distinctProblems({
    build: runner.buildProblems.value,
    characters: runner.characterProblems.value,
    run: player.problems.value,
    types: typeProblems.value,
  }),
);

let lastShown: FoundProblem[] = [];

/** What the student sees. */
export const problems = computed<FoundProblem[]>(() => {
  const shown = distinct.value.filter(
    ({ place }) => !(typing.value && sameLine(place, caret.value)),
  );
  const unchanged =
    shown.length === lastShown.length && shown.every((problem, i) => problem === lastShown[i]);
  return unchanged ? lastShown : (lastShown = shown);
});
