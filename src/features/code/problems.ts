import { computed, signal } from "@preact/signals";
import type { FoundProblem, Problem } from "../../project/problem.ts";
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

function sameLine(a: Problem["place"], b: Problem["place"]): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}

let lastShown: FoundProblem[] = [];

/** What the student sees: each mistake once, by whoever explains it best. */
export const problems = computed<FoundProblem[]>(() => {
  // After a syntax error, TypeScript's complaints are echoes of it.
  const sources =
    runner.buildProblems.value.length > 0
      ? [runner.buildProblems.value]
      : [runner.characterProblems.value, player.problems.value, typeProblems.value];
  const distinct = sources.flatMap((list, index) => {
    const earlier = sources.slice(0, index).flat();
    return list.filter(({ place }) => !earlier.some((other) => sameLine(place, other.place)));
  });
  const shown = distinct.filter(({ place }) => !(typing.value && sameLine(place, caret.value)));
  const unchanged =
    shown.length === lastShown.length && shown.every((problem, i) => problem === lastShown[i]);
  return unchanged ? lastShown : (lastShown = shown);
});
