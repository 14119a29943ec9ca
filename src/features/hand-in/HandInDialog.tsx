import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { linkTo } from "../../app/address.ts";
import { download } from "../../app/download.ts";
import { project } from "../../app/open-project.ts";
import { reloadPage, showExercise } from "../../app/router.ts";
import { titleOf } from "../../app/title.ts";
import { exercisesOf, passedSteps } from "../../catalog/exercises.ts";
import type { ExerciseWithTask } from "../../catalog/texts.ts";
import { encodeFile, FILE_EXTENSION, safeFileName } from "../../formats/file/file.ts";
import type { HandIn } from "../../formats/hand-in.ts";
import { encodeLink, LINK_WARNING_LENGTH } from "../../formats/link/link.ts";
import type { Localized } from "../../project/language.ts";
import type { ExerciseProgress } from "../../project/progress.ts";
import { readLocal, writeLocal } from "../../storage/local.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { closeDialog } from "../../ui/open-dialog.ts";
import { Failure } from "../../ui/Failure.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { LinkField } from "../../ui/LinkField.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { progress } from "../course/progress.ts";
import { StepDots } from "../course/StepDots.tsx";
import { useTasks } from "../course/useTasks.ts";
import { answerOf, handInOf, hasWork, questionsOf } from "./hand-in.ts";
import "./hand-in.css";

const NAME_KEY = "student-name";
const MAX_NAME_LENGTH = 80;

function ExerciseSummary({
  exercise,
  task,
  work,
}: ExerciseWithTask & { work: ExerciseProgress }): JSX.Element {
  const done = passedSteps(exercise, work);
  const passed = done.filter(Boolean).length;
  const questions = questionsOf(task);
  const unanswered = questions.filter((step) => answerOf(work, step) === "");
  const answers = questions.length - unanswered.length;
  const extras: (Localized | false)[] = [
    answers === 1 && { es: "Tu respuesta", en: "Your answer" },
    answers > 1 && { es: `Tus ${answers} respuestas`, en: `Your ${answers} answers` },
    (work.figures ?? []).length > 0
      ? { es: "Tus cifras del laboratorio", en: "Your lab figures" }
      : exercise.lab !== undefined && { es: "Sin cifras del laboratorio", en: "No lab figures" },
  ];
  const words = extras.flatMap((extra) => (extra ? t(extra) : [])).join(" · ");

  function goThere(): void {
    closeDialog();
    showExercise(exercise.id);
  }

  return (
    <li data-exercise={exercise.id}>
      <div class="row">
        <strong class="spacer">{task.title}</strong>
        <StepDots
          done={done}
          words={{
            es: `${passed} de ${done.length} pasos`,
            en: `${passed} of ${done.length} steps`,
          }}
        />
      </div>
      {words !== "" && <p class="muted">{words}</p>}
      {unanswered.map((step) => (
        <p key={step} class="unanswered">
          <Icon name="warning" />
          <span class="spacer">
            {t({
              es: `La pregunta del paso ${step + 1} está sin responder.`,
              en: `The question in step ${step + 1} is unanswered.`,
            })}
          </span>
          <Button label={{ es: "Ir al ejercicio", en: "Go to the exercise" }} onClick={goThere} />
        </p>
      ))}
    </li>
  );
}

function Summary({ handIn }: { handIn: HandIn }): JSX.Element {
  const { value: columns = [], failure } = useTasks(exercisesOf(handIn.project.template));
  return (
    <section class="hand-in-summary" data-testid="hand-in-summary">
      <h3>{t({ es: "Qué entregas", en: "What goes in" })}</h3>
      {failure && <Failure reason={failure} retry={reloadPage} />}
      <ul>
        {columns.map((column) => {
          const work = handIn.progress[column.exercise.id];
          return (
            hasWork(work) && <ExerciseSummary key={column.exercise.id} {...column} work={work} />
          );
        })}
        <li>
          {t(
            Object.keys(handIn.progress).length > 0
              ? {
                  es: "Tu juego tal como está ahora, y el código con el que superaste cada paso.",
                  en: "Your game as it is now, and the code that passed each step.",
                }
              : {
                  es: "Solo tu juego tal como está ahora: todavía no has superado ningún paso. Un paso cuenta cuando pulsas Comprobar y lo superas.",
                  en: "Only your game as it is now: you have not passed any step yet. A step counts once you press Check and pass it.",
                },
          )}
        </li>
      </ul>
    </section>
  );
}

function Delivery({ handIn }: { handIn: HandIn }): JSX.Element {
  const saved = useSignal("");
  const { value: link, failure } = useLoaded(
    () => encodeLink({ kind: "hand-in", handIn }).then(linkTo),
    [handIn],
  );
  const tooLong = link !== undefined && link.length > LINK_WARNING_LENGTH;
  const whyFile = tooLong
    ? {
        es: "Entrega el archivo: tu enlace tendría más de 2000 caracteres, y Google Classroom, Discord y algunos programas de correo cortan o rechazan los enlaces tan largos.",
        en: "Hand in the file: your link would be over 2,000 characters, and Google Classroom, Discord and some mail programs cut or refuse links that long.",
      }
    : failure;

  function save(): void {
    const title = [handIn.student, titleOf(handIn.project)].filter(Boolean).join(" - ");
    saved.value = safeFileName(title, FILE_EXTENSION);
    download(saved.value, encodeFile({ kind: "hand-in", handIn }), "application/octet-stream");
  }

  return (
    <>
      {whyFile && (
        <p class="callout" role="status">
          {t(whyFile)}
        </p>
      )}
      {link !== undefined && !tooLong && (
        <LinkField
          label={{ es: "Enlace de tu entrega", en: "Your hand-in's link" }}
          link={link}
          testId="hand-in-url"
        />
      )}
      <div class="row">
        <Button
          label={{ es: "Descargar como archivo", en: "Download as a file" }}
          icon="download"
          look={whyFile ? "primary" : "plain"}
          data-testid="hand-in-file"
          onClick={save}
        />
        <p class="muted hand-in-note" role="status">
          {saved.value !== "" &&
            t({
              es: `Busca «${saved.value}» en tus descargas.`,
              en: `Look for “${saved.value}” in your downloads.`,
            })}
        </p>
      </div>
    </>
  );
}

export default function HandInDialog(): JSX.Element {
  const name = useSignal(readLocal(NAME_KEY) ?? "");
  const field = useRef<HTMLInputElement>(null);
  const [current, work] = [project.value, progress.value];
  const handIn = useMemo(
    () => current && work && handInOf(name.value, current, work),
    [name.value, current, work],
  );
  useEffect(() => void (name.peek() === "" && field.current?.focus()), []);

  function rename(typed: string): void {
    name.value = typed;
    writeLocal(NAME_KEY, typed === "" ? null : typed);
  }

  return (
    <Dialog title={{ es: "Entrega tu trabajo", en: "Hand in your work" }}>
      <label class="field">
        {t({
          es: "Tu nombre, o un apodo que tu docente reconozca",
          en: "Your name, or a nickname that your teacher knows",
        })}
        <input
          ref={field}
          type="text"
          dir="auto"
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          data-testid="hand-in-name"
          value={name.value}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
      {handIn && <Summary handIn={handIn} />}
      <p class={`hand-in-note ${handIn?.student === "" ? "callout warning" : "muted"}`}>
        {t(
          handIn?.student === ""
            ? {
                es: "Escribe un nombre antes de enviarla, o tu docente no sabrá de quién es la entrega.",
                en: "Write a name before you send this, or your teacher will not know whose it is.",
              }
            : {
                es: "Recreo no envía nada: mándaselo tú a tu docente. Si luego cambias algo, entrega otra vez.",
                en: "Recreo sends nothing: you send this to your teacher. If you change something later, hand in again.",
              },
        )}
      </p>
      {handIn && <Delivery handIn={handIn} />}
    </Dialog>
  );
}
