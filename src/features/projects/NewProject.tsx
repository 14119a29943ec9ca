import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { templates } from "../../catalog/games.ts";
import { BLANK_TEMPLATE } from "../../project/project.ts";
import { t } from "../../ui/language.ts";
import { createProject, freeName } from "./library.ts";
import { askProjectName } from "./names.ts";
import "./new-project.css";

export const NEW_PROJECT = { es: "Proyecto nuevo", en: "New project" };

function Starters({ chosen }: { chosen: Signal<string> }): JSX.Element {
  const blankFirst = [...templates].sort(
    (a, b) => Number(b.id === BLANK_TEMPLATE) - Number(a.id === BLANK_TEMPLATE),
  );
  return (
    <fieldset class="radio-cards starters">
      <legend>{t({ es: "Empezar desde", en: "Start from" })}</legend>
      {blankFirst.map(({ id, title }) => (
        <label key={id}>
          <input
            type="radio"
            name="starter"
            checked={id === chosen.value}
            onChange={() => (chosen.value = id)}
          />
          {t(title)}
        </label>
      ))}
    </fieldset>
  );
}

export async function askNewProject(): Promise<void> {
  const chosen = signal(BLANK_TEMPLATE);
  askProjectName(NEW_PROJECT, {
    initial: await freeName(t({ es: "Mi juego", en: "My game" })),
    action: { es: "Crear", en: "Create" },
    submit: (name) => createProject(chosen.peek(), name),
    children: <Starters chosen={chosen} />,
  });
}
