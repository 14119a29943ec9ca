import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { notifyFailure } from "../../../app/notices.ts";
import { project } from "../../../app/open-project.ts";
import { keepExercise, keptExercise } from "../../../app/own-exercises/kept.ts";
import { stampOf, type OwnExercise } from "../../../formats/exercise/exercise.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { Words } from "../../../ui/Words.tsx";
import { Sharing } from "../Sharing.tsx";
import type { Editing } from "./editing.ts";
import { finish } from "./trying.ts";

/** It is saved at once, unless that would change how hand-ins that may be on their way are checked. */
async function saveIfHarmless(exercise: OwnExercise): Promise<boolean> {
  const earlier = await keptExercise("made", exercise.id);
  if (earlier && stampOf(earlier) !== stampOf(exercise)) return false;
  await keepExercise("made", exercise);
  return true;
}

export function ShareStep({ id, draft }: Editing): JSX.Element {
  const solution = project.value;
  const replaced = useSignal<OwnExercise | undefined>(undefined);
  const { value: tried, failure } = useLoaded(
    async (signal) => {
      const exercise = solution && (await finish(id, solution, draft));
      signal.throwIfAborted();
      return exercise && { exercise, solution, saved: await saveIfHarmless(exercise) };
    },
    [solution],
  );

  if (failure) {
    return (
      <p class="callout warning" role="alert" data-testid="own-refusal">
        <Words text={failure} />
      </p>
    );
  }
  if (tried === undefined || tried.solution !== solution)
    return <p role="status">{t({ es: "Probando la comprobación…", en: "Trying the check…" })}</p>;
  const { exercise, saved } = tried;
  return (
    <>
      <p class="verdict" data-verdict="pass" role="status">
        {t({
          es: "Tu solución supera la comprobación, y el código inicial no.",
          en: "Your solution passes the check, and the start code does not.",
        })}
      </p>
      {saved || replaced.value === exercise ? (
        <Sharing exercise={exercise} />
      ) : (
        <>
          <p class="callout warning">
            {t({
              es: "Cambiaste el código inicial o la comprobación. Si guardas esta versión, todas las entregas se comprobarán con ella: envía a tu clase el enlace nuevo.",
              en: "You have changed the start code or the check. If you save this version, all hand-ins will be checked with it: send your class the new link.",
            })}
          </p>
          <Button
            label={{ es: "Guardar esta versión", en: "Save this version" }}
            look="primary"
            data-testid="own-save"
            onClick={() =>
              keepExercise("made", exercise).then(() => (replaced.value = exercise), notifyFailure)
            }
          />
        </>
      )}
    </>
  );
}
