import type { JSX } from "preact";
import { openedFrom, project, updateProject } from "../../../app/open-project.ts";
import { nameFor } from "../../../app/own-exercises/opening.ts";
import {
  MAX_HINT_LENGTH,
  MAX_HINTS,
  MAX_TASK_LENGTH,
  MAX_TITLE_LENGTH,
} from "../../../formats/exercise/exercise.ts";
import { ownerOf } from "../../../formats/exercise/ids.ts";
import { t } from "../../../ui/language.ts";
import type { Editing } from "./editing.ts";

function Full({ text, most }: { text: string; most: number }): JSX.Element | null {
  return text.length < most ? null : (
    <span class="callout warning" role="alert">
      {t({
        es: `Aquí caben ${most} caracteres, y ya están todos.`,
        en: `There is room for ${most} characters here, and it is full.`,
      })}
    </span>
  );
}

/** So that My projects tells one exercise's code from another's. */
function nameProject(title: string): void {
  const [start, name] = [project.peek(), nameFor(title, "start")];
  const isStart = ownerOf(openedFrom.peek()?.id)?.role === "start";
  if (start && isStart && title !== "" && start.name !== name) updateProject({ ...start, name });
}

export function WordingStep({ draft, change }: Editing): JSX.Element {
  const { title, task, hints } = draft;
  // There is always a box for one more hint. Empty ones are left out of the exercise.
  const boxes = hints.at(-1) === "" || hints.length === MAX_HINTS ? hints : [...hints, ""];
  const setHint = (index: number, text: string): void =>
    change({ hints: boxes.map((hint, at) => (at === index ? text : hint)) });
  return (
    <>
      <label class="field">
        {t({ es: "Título", en: "Title" })}
        <input
          type="text"
          maxLength={MAX_TITLE_LENGTH}
          data-testid="own-title"
          value={title}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
          onBlur={() => nameProject(title.trim())}
        />
        <Full text={title} most={MAX_TITLE_LENGTH} />
      </label>
      <label class="field">
        {t({ es: "Enunciado", en: "Task" })}
        <textarea
          rows={6}
          maxLength={MAX_TASK_LENGTH}
          data-testid="own-task"
          value={task}
          onInput={({ currentTarget }) => change({ task: currentTarget.value })}
        />
        <Full text={task} most={MAX_TASK_LENGTH} />
      </label>
      <p class="muted">
        {t({
          es: "Di las cifras y los nombres que importan. Lo que pongas `así` se verá como código.",
          en: "Give the figures and the names that matter. What you put `like this` shows as code.",
        })}
      </p>
      {boxes.map((hint, index) => (
        <label key={index} class="field">
          {t({ es: `Pista ${index + 1} (opcional)`, en: `Hint ${index + 1} (optional)` })}
          <textarea
            rows={2}
            maxLength={MAX_HINT_LENGTH}
            data-testid="own-hint"
            value={hint}
            onInput={({ currentTarget }) => setHint(index, currentTarget.value)}
          />
          <Full text={hint} most={MAX_HINT_LENGTH} />
        </label>
      ))}
    </>
  );
}
