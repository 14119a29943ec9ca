import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { navigate } from "../../../app/address.ts";
import { notifyFailure } from "../../../app/notices.ts";
import { store } from "../../../app/store.ts";
import { titleOf } from "../../../app/title.ts";
import { loadStarter, templates } from "../../../catalog/games.ts";
import { BLANK_TEMPLATE, type Project } from "../../../project/project.ts";
import { Refusal } from "../../../project/refusal.ts";
import { Button } from "../../../ui/Button.tsx";
import { language, t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { addressOfOwn } from "../addresses.ts";
import { beginExercise } from "../drafts.ts";

/** Before the id of a saved project, so that it is never a game's. */
const SAVED = "saved ";

async function projectFor(choice: string): Promise<Project> {
  if (!choice.startsWith(SAVED)) return (await loadStarter(choice, language.peek())).project;
  const loaded = await store.load(choice.slice(SAVED.length));
  if (loaded.state === "found") return loaded.project;
  throw new Refusal({
    es: "Ese proyecto ya no se puede leer. Elige otro.",
    en: "That project can no longer be read. Choose another.",
  });
}

async function begin(choice: string): Promise<void> {
  navigate(addressOfOwn(await beginExercise(await projectFor(choice)), "start"));
}

export function NewExercise(): JSX.Element {
  const { value: saved = [] } = useLoaded(() => store.list(), []);
  const from = useSignal(BLANK_TEMPLATE);
  const sound = saved.filter(({ damaged }) => !damaged);
  return (
    <form
      class="own-card own-new"
      onSubmit={(event) => {
        event.preventDefault();
        begin(from.value).catch(notifyFailure);
      }}
    >
      <label class="field">
        {t({ es: "Empezar a partir de", en: "Start from" })}
        <select
          data-testid="own-from"
          value={from.value}
          onChange={({ currentTarget }) => (from.value = currentTarget.value)}
        >
          <optgroup label={t({ es: "Juegos de Recreo", en: "Recreo's games" })}>
            {templates.map(({ id, title }) => (
              <option key={id} value={id}>
                {t(title)}
              </option>
            ))}
          </optgroup>
          {sound.length > 0 && (
            <optgroup label={t({ es: "Mis proyectos", en: "My projects" })}>
              {sound.map((summary) => (
                <option key={summary.id} value={SAVED + summary.id}>
                  {titleOf(summary)}
                </option>
              ))}
            </optgroup>
          )}
        </select>
      </label>
      <Button
        label={{ es: "Crear un ejercicio", en: "Make an exercise" }}
        icon="plus"
        look="primary"
        type="submit"
        data-testid="own-new"
      />
    </form>
  );
}
