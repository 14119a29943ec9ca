import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { notify, notifyFailure } from "../../../app/notices.ts";
import { keptIds } from "../../../app/own-exercises/kept.ts";
import { asEntry, pick } from "../../../app/picked.ts";
import type { OwnExercise } from "../../../formats/exercise/exercise.ts";
import { exerciseInFiles, exerciseInText } from "../../../formats/exercise/finding.ts";
import { ask } from "../../../ui/ask.tsx";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { adopt } from "../drafts.ts";
import { confirm } from "./confirm.tsx";

async function keep(exercise: OwnExercise): Promise<void> {
  await adopt(exercise);
  const text = {
    es: `«${exercise.title}» ya está en tus ejercicios.`,
    en: `“${exercise.title}” is now among your exercises.`,
  };
  notify({ id: "opened", tone: "info", text });
}

async function add(exercise: OwnExercise): Promise<void> {
  const known = [...(await keptIds("draft")), ...(await keptIds("made"))];
  if (!known.includes(exercise.id)) return keep(exercise);
  confirm({
    title: { es: "Ya tienes este ejercicio", en: "You already have this exercise" },
    text: {
      es: `Si sustituyes el tuyo por «${exercise.title}», se pierden tu enunciado, tus pistas y tu comprobación, y las entregas se comprobarán con la nueva. El código que se sustituya va a la Papelera.`,
      en: `If you replace yours with “${exercise.title}”, your task, hints and check are lost, and hand-ins will be checked with the new one. The code that is replaced goes to the Bin.`,
    },
    action: { es: "Sustituir", en: "Replace" },
    run: () => keep(exercise),
  });
}

function askLink(): void {
  ask(
    { es: "Añadir un ejercicio", en: "Add an exercise" },
    {
      label: { es: "Enlace del ejercicio", en: "The exercise's link" },
      action: { es: "Añadir", en: "Add" },
      // Not awaited: this dialog closes when it is done, and `add` may open the next.
      submit: async (text) => void add(await exerciseInText(text)).catch(notifyFailure),
    },
  );
}

async function addFiles(input: HTMLInputElement): Promise<void> {
  const files = [...(input.files ?? [])];
  input.value = "";
  if (files.length > 0) await add(await exerciseInFiles((await pick(files)).map(asEntry)));
}

/** For an exercise from another computer, or from a colleague. */
export function Adding(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <section class="own-stack">
      <h2>{t({ es: "Añadir uno que ya existe", en: "Add one that exists" })}</h2>
      <p class="muted">
        {t({
          es: "Si lo hiciste en otro equipo o te lo dio alguien de confianza, añádelo para editarlo y comprobar sus entregas.",
          en: "If you made it on another computer, or someone you trust gave it to you, add it to edit it and check its hand-ins.",
        })}
      </p>
      <div class="row">
        <Button
          label={{ es: "Elegir su archivo…", en: "Choose its file…" }}
          icon="upload"
          onClick={() => input.current?.click()}
        />
        <Button label={{ es: "Pegar su enlace…", en: "Paste its link…" }} onClick={askLink} />
      </div>
      <input
        ref={input}
        type="file"
        hidden
        data-testid="own-add-file"
        onChange={({ currentTarget }) => addFiles(currentTarget).catch(notifyFailure)}
      />
    </section>
  );
}
