import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { addressOf, navigate } from "../../../app/address.ts";
import { Link } from "../../../app/Link.tsx";
import { notifyFailure } from "../../../app/notices.ts";
import { reloadPage } from "../../../app/router.ts";
import type { OwnExercise } from "../../../formats/exercise/exercise.ts";
import { Button } from "../../../ui/Button.tsx";
import { Failure } from "../../../ui/Failure.tsx";
import { t } from "../../../ui/language.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { addressOfOwn } from "../addresses.ts";
import { textHtml } from "../text-html.ts";
import { accept, standingOf } from "./accepting.ts";
import "../../course/prose.css";
import "../own-exercises.css";

const NOTES = {
  new: {
    es: "Este ejercicio no es de Recreo: lo escribió quien te lo envió. Al empezar se guarda en este navegador, como un proyecto aparte.",
    en: "This exercise is not Recreo's: whoever sent it to you wrote it. When you start, it is kept in this browser as a project of its own.",
  },
  other: {
    es: "Ya tienes otra versión de este ejercicio. Si usas esta, tu código se queda como está, pero quizá tengas que comprobarlo otra vez.",
    en: "You already have another version of this exercise. If you use this one, your code stays as it is, but you may have to check it again.",
  },
};

/** What an exercise's link or file opens. Nothing runs, and nothing is kept, before the button. */
export default function Invitation({ exercise }: { exercise: OwnExercise }): JSX.Element | null {
  const { value: standing, failure } = useLoaded(() => standingOf(exercise), [exercise]);
  const work = addressOfOwn(exercise.id, "work");
  useEffect(() => {
    if (standing !== "known") return;
    // Back must not come here, only to be sent on again.
    history.replaceState(null, "", work);
    dispatchEvent(new PopStateEvent("popstate"));
  }, [standing]);
  if (failure) return <Failure reason={failure} retry={reloadPage} />;
  if (standing === undefined || standing === "known") return null;
  return (
    <main class="page own-page">
      <p class="muted">{t({ es: "Ejercicio", en: "Exercise" })}</p>
      <h1>{exercise.title}</h1>
      <div class="prose own-card" dangerouslySetInnerHTML={{ __html: textHtml(exercise.task) }} />
      <p class={standing === "other" ? "callout warning" : "muted"}>{t(NOTES[standing])}</p>
      <div class="row">
        <Button
          label={
            standing === "new"
              ? { es: "Empezar", en: "Start" }
              : { es: "Usar esta versión", en: "Use this version" }
          }
          look="primary"
          data-testid="own-start"
          onClick={() => accept(exercise).then(() => navigate(work), notifyFailure)}
        />
        <Link href={standing === "new" ? addressOf() : work} class="button plain">
          {standing === "new"
            ? t({ es: "Ahora no", en: "Not now" })
            : t({ es: "Seguir con la mía", en: "Keep mine" })}
        </Link>
      </div>
    </main>
  );
}
