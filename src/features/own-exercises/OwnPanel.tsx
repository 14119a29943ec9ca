import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { openedFrom } from "../../app/open-project.ts";
import { ownerOf } from "../../formats/exercise/ids.ts";
import { t } from "../../ui/language.ts";
import { OwnStep } from "./student/OwnStep.tsx";
import "../course/course.css";
import "../course/step/step.css";
import "./own-exercises.css";

const Authoring = lazy(() => import("./teacher/Authoring.tsx"));

/** In the place of a game's exercises: the student's task, or the teacher's steps to write one. */
export default function OwnPanel({ handIn }: { handIn(): void }): JSX.Element | null {
  const open = openedFrom.value;
  const owner = ownerOf(open?.id);
  if (open === undefined || owner === undefined) return null;
  if (owner.role !== "work") return <Authoring id={owner.id} role={owner.role} />;
  if (open.own) return <OwnStep exercise={open.own} handIn={handIn} />;
  return (
    <p class="own-missing callout warning" role="alert">
      {t({
        es: "Tu código sigue aquí, pero este navegador ya no tiene el ejercicio. Abre otra vez el enlace o el archivo que te dieron.",
        en: "Your code is still here, but this browser no longer has the exercise. Open the link or the file that you were given again.",
      })}
    </p>
  );
}
